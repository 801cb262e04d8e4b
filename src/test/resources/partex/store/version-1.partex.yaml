partex: 1
title: Mobile traffic
input:
  - logs/monday.tsv
  - ../archive
format: delimited
encoding: windows-1252
separator: tab
header: no
no-trim: true
where: 11~200
key:
  - 2
  - day(1)
sum: 7,8
combiner: true
reducers: 2
rule:
  - .{11}=0
  - .*=1

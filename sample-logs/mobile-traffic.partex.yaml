partex: 1
title: Mobile traffic
about: Sum packets and bytes for each subscriber. Numbers of 11 characters get one file, and all others another.
input: mobile-traffic.tsv
key: 2
sum: 7,8,9,10
combiner: true
reducers: 2
rule:
  - .{11}=0
  - .*=1

partex: 1
title: Posts by tag
about: Bin posts by tag with no reducers at all. A post may land in several bins, or in none.
input: posts.xml
bin:
  - pig=tags(Tags)~(?i)pig
  - hive=tags(Tags)~(?i)hive
  - hbase=tags(Tags)~(?i)hbase
  - hadoop=tags(Tags)~(?i)hadoop
bin-path: '{bin}/{bin}-tag'

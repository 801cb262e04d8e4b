partex: 1
title: Users by year
about: Give each year of last access a file of its own. The reducer is the year minus 2008.
input: users.xml
key: year(LastAccessDate)
key-type: int
job: collect
reducers: 9
offset: 2008

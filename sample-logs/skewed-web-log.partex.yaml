partex: 1
title: Skewed web log
about: Count requests for each path. One path has a quarter of them, and its reducer keeps the job waiting.
input: access.log
key: path
reducers: 8

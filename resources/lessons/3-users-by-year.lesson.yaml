partex: 1
title: A file for each year
about: Users by year, and the illegal partition that 2017 brings.
settings:
  input: ../sample-logs/users.xml
  key: year(LastAccessDate)
  key-type: int
  job: collect
  offset: 2008
  reducers: 9
steps:
  - question: >
      The key is the year of a user's last visit, from 2008 to 2016. The partitioner returns the year minus 2008,
      and there are 9 reducers. Which file gets the users of 2012?
    choices: [part-r-00003, part-r-00004, part-r-00005, part-r-02012]
    answer: part-r-00004
    explanation: >
      2012 − 2008 is 4, and reducers count from 0. The files differ in size, and that is fine: this job wants
      order, not balance.

  - settings:
      input: [../sample-logs/users.xml, ../sample-logs/users-2017.xml]
    question: A year later, users from 2017 join the input. The job is unchanged. What does Hadoop do with them?
    choices: [It starts a tenth reducer, It wraps around to reducer 0, It skips them, It fails the job]
    answer: It fails the job
    explanation: >
      2017 − 2008 is 9, and the last reducer is 8. The map task stops with “Illegal partition”.
      Run it to read Hadoop's own error.
    task: Make the job work, with a file for each year.
    goal:
      routes: {2008: 0, 2016: 8, 2017: 9}
    solution: {reducers: 10}

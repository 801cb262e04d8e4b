partex: 1
title: Binning against partitioning
about: Sorting records into files with no shuffle at all.
settings:
  input: ../sample-logs/posts.xml
steps:
  - settings:
      key: tags(Tags)
      job: collect
      reducers: 4
    question: You want a file of posts for each of 12 tags. You make the tag the key, and hash it over 4 reducers. What do you get?
    choices: ["12 files, one for each tag", "4 files, with tags mixed"]
    answer: 4 files, with tags mixed
    explanation: >
      Partitioning writes one file for each reducer, and every record crosses the network and is sorted on its way.
    view: flow
    task: Switch the job to Bin, with one bin for each value of tags(Tags). See what vanishes from the flow.
    goal:
      bins: [pig, hive, hbase, hadoop]
    solution:
      bin-by: tags(Tags)

  - settings:
      bin: ["pig=tags(Tags)~pig", "hive=tags(Tags)~hive"]
    question: Now there are two bins, pig and hive. Where does a post go that has both tags?
    choices: ["To pig, the first that matches", To both bins, To neither]
    answer: To both bins
    explanation: >
      A partitioner picks exactly one reducer. A binning mapper writes a record to every bin that it matches,
      so it may land in several, or in none.
    task: Add a bin named hadoop for the posts with that tag.
    goal:
      bins: [pig, hive, hadoop]
    solution:
      bin: ["pig=tags(Tags)~pig", "hive=tags(Tags)~hive", "hadoop=tags(Tags)~hadoop"]

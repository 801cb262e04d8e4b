<?xml version="1.0" encoding="utf-8"?>
<posts>
  <row Id="1" PostTypeId="1" CreationDate="2011-09-16T22:11:58.889" Score="0" Title="How do I deal with sorting output in c#?" Tags="&lt;c#&gt;&lt;pig&gt;" />
  <row Id="2" PostTypeId="1" CreationDate="2010-09-07T05:46:19.490" Score="17" Title="How do I deal with parsing dates in hbase?" Tags="&lt;hbase&gt;" />
  <row Id="3" PostTypeId="1" CreationDate="2011-05-13T16:41:11.631" Score="5" Title="How do I deal with sorting output in hbase?" Tags="&lt;hbase&gt;" />
  <row Id="4" PostTypeId="1" CreationDate="2016-03-16T10:08:56.079" Score="22" Title="How do I deal with counting words in hadoop?" Tags="&lt;hadoop&gt;&lt;hdfs&gt;" />
  <row Id="5" PostTypeId="1" CreationDate="2016-04-13T03:38:12.207" Score="16" Title="How do I deal with a slow join in python?" Tags="&lt;python&gt;&lt;hive&gt;&lt;hdfs&gt;" />
  <row Id="6" PostTypeId="2" CreationDate="2015-10-08T14:29:47.628" Score="22" />
  <row Id="7" PostTypeId="1" CreationDate="2010-01-25T08:40:50.363" Score="5" Title="How do I deal with sorting output in hadoop?" Tags="&lt;hadoop&gt;&lt;python&gt;" />
  <row Id="8" PostTypeId="1" CreationDate="2014-05-19T00:23:34.643" Score="4" Title="How do I deal with a slow join in mapreduce?" Tags="&lt;mapreduce&gt;&lt;c++&gt;&lt;hive&gt;" />
  <row Id="9" PostTypeId="1" CreationDate="2015-03-10T00:43:39.708" Score="10" Title="How do I deal with parsing dates in spark?" Tags="&lt;spark&gt;&lt;hdfs&gt;" />
  <row Id="10" PostTypeId="1" CreationDate="2016-02-09T16:07:13.352" Score="2" Title="How do I deal with parsing dates in pig?" Tags="&lt;pig&gt;" />
  <row Id="11" PostTypeId="1" CreationDate="2013-02-02T03:12:01.934" Score="9" Title="How do I deal with a custom partitioner in java?" Tags="&lt;java&gt;&lt;python&gt;" />
  <row Id="12" PostTypeId="2" CreationDate="2016-02-12T06:42:09.541" Score="17" />
  <row Id="13" PostTypeId="1" CreationDate="2012-07-16T06:18:42.399" Score="5" Title="How do I deal with counting words in hive?" Tags="&lt;hive&gt;&lt;hadoop&gt;" />
  <row Id="14" PostTypeId="1" CreationDate="2015-04-19T02:02:49.969" Score="25" Title="How do I deal with a stuck reducer in hbase?" Tags="&lt;hbase&gt;&lt;sql&gt;" />
  <row Id="15" PostTypeId="1" CreationDate="2011-02-23T17:12:56.014" Score="2" Title="How do I deal with a stuck reducer in sql?" Tags="&lt;sql&gt;" />
  <row Id="16" PostTypeId="1" CreationDate="2010-01-04T13:02:45.833" Score="25" Title="How do I deal with a slow join in java?" Tags="&lt;java&gt;" />
  <row Id="17" PostTypeId="1" CreationDate="2011-12-12T06:16:31.587" Score="16" Title="How do I deal with small files in python?" Tags="&lt;python&gt;" />
  <row Id="18" PostTypeId="2" CreationDate="2014-08-06T07:42:09.907" Score="13" />
  <row Id="19" PostTypeId="1" CreationDate="2013-10-26T14:58:07.655" Score="5" Title="How do I deal with small files in hive?" Tags="&lt;hive&gt;" />
  <row Id="20" PostTypeId="1" CreationDate="2013-12-08T23:45:11.107" Score="2" Title="How do I deal with parsing dates in python?" Tags="&lt;python&gt;&lt;spark&gt;&lt;java&gt;" />
  <row Id="21" PostTypeId="1" CreationDate="2016-01-27T05:41:06.584" Score="22" Title="How do I deal with counting words in hadoop?" Tags="&lt;hadoop&gt;&lt;java&gt;&lt;hbase&gt;" />
  <row Id="22" PostTypeId="1" CreationDate="2015-09-10T06:07:46.481" Score="21" Title="How do I deal with parsing dates in mapreduce?" Tags="&lt;mapreduce&gt;&lt;hadoop&gt;" />
  <row Id="23" PostTypeId="1" CreationDate="2014-05-29T05:38:48.065" Score="21" Title="How do I deal with counting words in hdfs?" Tags="&lt;hdfs&gt;" />
  <row Id="24" PostTypeId="2" CreationDate="2010-06-02T08:32:29.580" Score="24" />
  <row Id="25" PostTypeId="1" CreationDate="2015-11-16T22:35:11.230" Score="19" Title="How do I deal with counting words in sql?" Tags="&lt;sql&gt;&lt;hadoop&gt;" />
  <row Id="26" PostTypeId="1" CreationDate="2016-01-01T08:48:45.039" Score="13" Title="How do I deal with counting words in hbase?" Tags="&lt;hbase&gt;" />
  <row Id="27" PostTypeId="1" CreationDate="2016-09-17T22:22:29.046" Score="16" Title="How do I deal with parsing dates in java?" Tags="&lt;java&gt;&lt;hbase&gt;&lt;hadoop&gt;" />
  <row Id="28" PostTypeId="1" CreationDate="2010-07-05T23:10:30.776" Score="2" Title="How do I deal with small files in hadoop?" Tags="&lt;hadoop&gt;&lt;java&gt;" />
  <row Id="29" PostTypeId="1" CreationDate="2010-07-17T23:46:06.806" Score="11" Title="How do I deal with a slow join in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="30" PostTypeId="2" CreationDate="2014-09-09T18:10:35.842" Score="1" />
  <row Id="31" PostTypeId="1" CreationDate="2014-08-07T02:42:47.635" Score="18" Title="How do I deal with sorting output in hdfs?" Tags="&lt;hdfs&gt;&lt;java&gt;&lt;sql&gt;" />
  <row Id="32" PostTypeId="1" CreationDate="2013-06-04T03:55:28.687" Score="-1" Title="How do I deal with parsing dates in sql?" Tags="&lt;sql&gt;&lt;hadoop&gt;&lt;python&gt;" />
  <row Id="33" PostTypeId="1" CreationDate="2011-02-17T10:33:15.726" Score="19" Title="How do I deal with skewed keys in hive?" Tags="&lt;hive&gt;&lt;hbase&gt;&lt;hadoop&gt;" />
  <row Id="34" PostTypeId="1" CreationDate="2014-07-21T19:40:20.361" Score="20" Title="How do I deal with counting words in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="35" PostTypeId="1" CreationDate="2016-12-08T06:51:25.869" Score="2" Title="How do I deal with sorting output in hbase?" Tags="&lt;hbase&gt;" />
  <row Id="36" PostTypeId="2" CreationDate="2012-10-23T02:16:31.303" Score="3" />
  <row Id="37" PostTypeId="1" CreationDate="2013-08-24T12:18:41.591" Score="9" Title="How do I deal with skewed keys in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="38" PostTypeId="1" CreationDate="2010-02-14T03:28:36.700" Score="21" Title="How do I deal with counting words in hive?" Tags="&lt;hive&gt;&lt;hbase&gt;&lt;c++&gt;" />
  <row Id="39" PostTypeId="1" CreationDate="2016-10-11T13:08:48.771" Score="24" Title="How do I deal with a slow join in spark?" Tags="&lt;spark&gt;" />
  <row Id="40" PostTypeId="1" CreationDate="2015-10-11T04:46:33.032" Score="20" Title="How do I deal with a slow join in hadoop?" Tags="&lt;hadoop&gt;&lt;spark&gt;&lt;hdfs&gt;" />
  <row Id="41" PostTypeId="1" CreationDate="2011-08-29T06:53:25.966" Score="8" Title="How do I deal with sorting output in hive?" Tags="&lt;hive&gt;&lt;hadoop&gt;" />
  <row Id="42" PostTypeId="2" CreationDate="2016-05-15T08:06:13.030" Score="9" />
  <row Id="43" PostTypeId="1" CreationDate="2013-02-06T18:49:41.167" Score="13" Title="How do I deal with parsing dates in c++?" Tags="&lt;c++&gt;" />
  <row Id="44" PostTypeId="1" CreationDate="2016-08-29T23:13:57.857" Score="23" Title="How do I deal with a stuck reducer in hive?" Tags="&lt;hive&gt;" />
  <row Id="45" PostTypeId="1" CreationDate="2014-01-09T03:02:27.349" Score="6" Title="How do I deal with counting words in python?" Tags="&lt;python&gt;&lt;spark&gt;&lt;pig&gt;" />
  <row Id="46" PostTypeId="1" CreationDate="2012-11-04T14:12:01.082" Score="16" Title="How do I deal with small files in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="47" PostTypeId="1" CreationDate="2013-09-01T11:51:02.346" Score="10" Title="How do I deal with parsing dates in java?" Tags="&lt;java&gt;" />
  <row Id="48" PostTypeId="2" CreationDate="2011-03-24T03:23:59.544" Score="0" />
  <row Id="49" PostTypeId="1" CreationDate="2015-09-15T16:09:36.552" Score="6" Title="How do I deal with skewed keys in spark?" Tags="&lt;spark&gt;&lt;java&gt;" />
  <row Id="50" PostTypeId="1" CreationDate="2015-03-24T11:27:01.224" Score="8" Title="How do I deal with a stuck reducer in sql?" Tags="&lt;sql&gt;" />
  <row Id="51" PostTypeId="1" CreationDate="2015-02-15T22:55:10.971" Score="4" Title="How do I deal with sorting output in java?" Tags="&lt;java&gt;&lt;sql&gt;" />
  <row Id="52" PostTypeId="1" CreationDate="2016-05-31T19:36:27.255" Score="9" Title="How do I deal with counting words in c#?" Tags="&lt;c#&gt;&lt;hadoop&gt;" />
  <row Id="53" PostTypeId="1" CreationDate="2015-04-11T18:54:05.634" Score="19" Title="How do I deal with skewed keys in sql?" Tags="&lt;sql&gt;&lt;hadoop&gt;" />
  <row Id="54" PostTypeId="2" CreationDate="2015-06-01T21:36:05.312" Score="1" />
  <row Id="55" PostTypeId="1" CreationDate="2010-10-11T08:20:54.069" Score="16" Title="How do I deal with skewed keys in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="56" PostTypeId="1" CreationDate="2011-08-05T10:24:14.116" Score="22" Title="How do I deal with sorting output in mapreduce?" Tags="&lt;mapreduce&gt;&lt;java&gt;" />
  <row Id="57" PostTypeId="1" CreationDate="2016-06-23T18:34:58.183" Score="2" Title="How do I deal with a custom partitioner in hive?" Tags="&lt;hive&gt;&lt;hbase&gt;" />
  <row Id="58" PostTypeId="1" CreationDate="2013-10-10T20:22:02.900" Score="2" Title="How do I deal with a slow join in pig?" Tags="&lt;pig&gt;&lt;python&gt;" />
  <row Id="59" PostTypeId="1" CreationDate="2013-11-18T20:37:23.804" Score="6" Title="How do I deal with small files in python?" Tags="&lt;python&gt;" />
  <row Id="60" PostTypeId="2" CreationDate="2015-05-11T07:30:06.285" Score="18" />
  <row Id="61" PostTypeId="1" CreationDate="2010-11-25T10:03:18.195" Score="1" Title="How do I deal with sorting output in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="62" PostTypeId="1" CreationDate="2015-04-13T03:46:57.185" Score="0" Title="How do I deal with a slow join in java?" Tags="&lt;java&gt;" />
  <row Id="63" PostTypeId="1" CreationDate="2013-04-09T14:53:30.668" Score="1" Title="How do I deal with sorting output in mapreduce?" Tags="&lt;mapreduce&gt;&lt;hadoop&gt;&lt;hive&gt;" />
  <row Id="64" PostTypeId="1" CreationDate="2016-12-27T11:04:59.134" Score="10" Title="How do I deal with small files in java?" Tags="&lt;java&gt;&lt;hadoop&gt;" />
  <row Id="65" PostTypeId="1" CreationDate="2016-10-13T07:00:39.258" Score="10" Title="How do I deal with counting words in hadoop?" Tags="&lt;hadoop&gt;&lt;mapreduce&gt;" />
  <row Id="66" PostTypeId="2" CreationDate="2016-03-05T09:35:45.293" Score="23" />
  <row Id="67" PostTypeId="1" CreationDate="2013-12-29T01:14:47.784" Score="-1" Title="How do I deal with counting words in mapreduce?" Tags="&lt;mapreduce&gt;" />
  <row Id="68" PostTypeId="1" CreationDate="2016-05-29T04:49:10.874" Score="10" Title="How do I deal with parsing dates in mapreduce?" Tags="&lt;mapreduce&gt;" />
  <row Id="69" PostTypeId="1" CreationDate="2012-12-03T17:49:18.008" Score="0" Title="How do I deal with small files in mapreduce?" Tags="&lt;mapreduce&gt;" />
  <row Id="70" PostTypeId="1" CreationDate="2011-04-20T10:57:02.031" Score="14" Title="How do I deal with parsing dates in java?" Tags="&lt;java&gt;&lt;hadoop&gt;" />
  <row Id="71" PostTypeId="1" CreationDate="2010-06-07T04:00:54.121" Score="14" Title="How do I deal with a stuck reducer in spark?" Tags="&lt;spark&gt;" />
  <row Id="72" PostTypeId="2" CreationDate="2013-01-24T13:53:54.122" Score="5" />
  <row Id="73" PostTypeId="1" CreationDate="2010-04-14T08:08:20.370" Score="13" Title="How do I deal with a slow join in hive?" Tags="&lt;hive&gt;&lt;pig&gt;" />
  <row Id="74" PostTypeId="1" CreationDate="2010-07-17T19:09:31.228" Score="14" Title="How do I deal with a stuck reducer in hive?" Tags="&lt;hive&gt;&lt;mapreduce&gt;&lt;c++&gt;" />
  <row Id="75" PostTypeId="1" CreationDate="2010-01-24T06:19:13.967" Score="12" Title="How do I deal with small files in hadoop?" Tags="&lt;hadoop&gt;&lt;java&gt;" />
  <row Id="76" PostTypeId="1" CreationDate="2011-02-09T10:02:45.086" Score="14" Title="How do I deal with a custom partitioner in java?" Tags="&lt;java&gt;&lt;spark&gt;" />
  <row Id="77" PostTypeId="1" CreationDate="2010-11-10T07:18:32.464" Score="19" Title="How do I deal with small files in hadoop?" Tags="&lt;hadoop&gt;&lt;hive&gt;" />
  <row Id="78" PostTypeId="2" CreationDate="2010-02-16T11:45:16.721" Score="14" />
  <row Id="79" PostTypeId="1" CreationDate="2013-04-10T22:24:07.185" Score="15" Title="How do I deal with a slow join in mapreduce?" Tags="&lt;mapreduce&gt;" />
  <row Id="80" PostTypeId="1" CreationDate="2015-07-02T15:32:51.704" Score="22" Title="How do I deal with counting words in java?" Tags="&lt;java&gt;" />
  <row Id="81" PostTypeId="1" CreationDate="2016-07-12T18:58:26.681" Score="18" Title="How do I deal with a custom partitioner in mapreduce?" Tags="&lt;mapreduce&gt;" />
  <row Id="82" PostTypeId="1" CreationDate="2013-11-09T02:25:22.909" Score="9" Title="How do I deal with a custom partitioner in hadoop?" Tags="&lt;hadoop&gt;&lt;python&gt;&lt;mapreduce&gt;" />
  <row Id="83" PostTypeId="1" CreationDate="2015-03-30T02:45:55.017" Score="18" Title="How do I deal with counting words in spark?" Tags="&lt;spark&gt;&lt;hadoop&gt;" />
  <row Id="84" PostTypeId="2" CreationDate="2016-01-14T22:41:29.293" Score="13" />
  <row Id="85" PostTypeId="1" CreationDate="2011-11-22T22:31:14.197" Score="8" Title="How do I deal with a slow join in pig?" Tags="&lt;pig&gt;&lt;hive&gt;&lt;hadoop&gt;" />
  <row Id="86" PostTypeId="1" CreationDate="2015-03-06T03:37:04.013" Score="10" Title="How do I deal with parsing dates in hive?" Tags="&lt;hive&gt;&lt;java&gt;" />
  <row Id="87" PostTypeId="1" CreationDate="2015-03-24T10:30:27.637" Score="5" Title="How do I deal with counting words in python?" Tags="&lt;python&gt;" />
  <row Id="88" PostTypeId="1" CreationDate="2012-10-31T14:36:12.468" Score="7" Title="How do I deal with small files in c#?" Tags="&lt;c#&gt;" />
  <row Id="89" PostTypeId="1" CreationDate="2010-06-08T01:19:20.182" Score="9" Title="How do I deal with small files in mapreduce?" Tags="&lt;mapreduce&gt;&lt;hadoop&gt;" />
  <row Id="90" PostTypeId="2" CreationDate="2016-03-03T22:40:02.245" Score="25" />
  <row Id="91" PostTypeId="1" CreationDate="2016-01-01T01:28:17.159" Score="18" Title="How do I deal with a stuck reducer in mapreduce?" Tags="&lt;mapreduce&gt;&lt;java&gt;" />
  <row Id="92" PostTypeId="1" CreationDate="2011-04-12T09:22:40.247" Score="16" Title="How do I deal with a stuck reducer in hive?" Tags="&lt;hive&gt;" />
  <row Id="93" PostTypeId="1" CreationDate="2011-12-20T13:14:49.141" Score="15" Title="How do I deal with a slow join in java?" Tags="&lt;java&gt;" />
  <row Id="94" PostTypeId="1" CreationDate="2011-04-01T23:55:45.433" Score="4" Title="How do I deal with parsing dates in mapreduce?" Tags="&lt;mapreduce&gt;" />
  <row Id="95" PostTypeId="1" CreationDate="2016-06-07T19:30:13.260" Score="17" Title="How do I deal with a stuck reducer in hive?" Tags="&lt;hive&gt;&lt;hadoop&gt;&lt;sql&gt;" />
  <row Id="96" PostTypeId="2" CreationDate="2010-01-21T00:51:35.447" Score="25" />
  <row Id="97" PostTypeId="1" CreationDate="2010-01-07T19:10:57.926" Score="8" Title="How do I deal with a custom partitioner in hive?" Tags="&lt;hive&gt;" />
  <row Id="98" PostTypeId="1" CreationDate="2016-02-23T17:43:09.431" Score="1" Title="How do I deal with skewed keys in hbase?" Tags="&lt;hbase&gt;&lt;hive&gt;&lt;mapreduce&gt;" />
  <row Id="99" PostTypeId="1" CreationDate="2013-04-05T15:52:28.512" Score="20" Title="How do I deal with counting words in mapreduce?" Tags="&lt;mapreduce&gt;&lt;hdfs&gt;&lt;spark&gt;" />
  <row Id="100" PostTypeId="1" CreationDate="2013-01-30T12:34:23.607" Score="7" Title="How do I deal with counting words in hbase?" Tags="&lt;hbase&gt;&lt;python&gt;&lt;c#&gt;" />
  <row Id="101" PostTypeId="1" CreationDate="2013-05-23T05:51:59.980" Score="15" Title="How do I deal with a slow join in sql?" Tags="&lt;sql&gt;&lt;hadoop&gt;" />
  <row Id="102" PostTypeId="2" CreationDate="2014-09-23T00:17:56.484" Score="5" />
  <row Id="103" PostTypeId="1" CreationDate="2015-05-08T10:13:37.819" Score="-1" Title="How do I deal with a custom partitioner in java?" Tags="&lt;java&gt;&lt;sql&gt;" />
  <row Id="104" PostTypeId="1" CreationDate="2013-05-06T22:21:59.805" Score="6" Title="How do I deal with a stuck reducer in hadoop?" Tags="&lt;hadoop&gt;&lt;c#&gt;" />
  <row Id="105" PostTypeId="1" CreationDate="2013-02-22T00:18:30.922" Score="22" Title="How do I deal with small files in hbase?" Tags="&lt;hbase&gt;" />
  <row Id="106" PostTypeId="1" CreationDate="2013-09-15T14:44:33.507" Score="23" Title="How do I deal with counting words in hadoop?" Tags="&lt;hadoop&gt;&lt;hive&gt;" />
  <row Id="107" PostTypeId="1" CreationDate="2012-02-13T22:08:25.037" Score="15" Title="How do I deal with a stuck reducer in python?" Tags="&lt;python&gt;" />
  <row Id="108" PostTypeId="2" CreationDate="2015-01-31T05:05:27.481" Score="17" />
  <row Id="109" PostTypeId="1" CreationDate="2013-05-09T22:48:05.591" Score="16" Title="How do I deal with small files in pig?" Tags="&lt;pig&gt;&lt;hdfs&gt;" />
  <row Id="110" PostTypeId="1" CreationDate="2011-11-12T02:30:10.494" Score="21" Title="How do I deal with a custom partitioner in sql?" Tags="&lt;sql&gt;" />
  <row Id="111" PostTypeId="1" CreationDate="2013-05-24T13:54:53.120" Score="19" Title="How do I deal with counting words in python?" Tags="&lt;python&gt;&lt;mapreduce&gt;" />
  <row Id="112" PostTypeId="1" CreationDate="2015-08-18T23:27:24.990" Score="23" Title="How do I deal with sorting output in hbase?" Tags="&lt;hbase&gt;" />
  <row Id="113" PostTypeId="1" CreationDate="2015-04-10T07:54:18.168" Score="25" Title="How do I deal with a slow join in mapreduce?" Tags="&lt;mapreduce&gt;" />
  <row Id="114" PostTypeId="2" CreationDate="2011-12-15T09:25:57.016" Score="18" />
  <row Id="115" PostTypeId="1" CreationDate="2014-06-10T02:31:03.744" Score="16" Title="How do I deal with a custom partitioner in hadoop?" Tags="&lt;hadoop&gt;&lt;hdfs&gt;" />
  <row Id="116" PostTypeId="1" CreationDate="2010-09-28T06:07:47.255" Score="-1" Title="How do I deal with sorting output in hive?" Tags="&lt;hive&gt;" />
  <row Id="117" PostTypeId="1" CreationDate="2015-11-01T23:29:56.243" Score="-1" Title="How do I deal with skewed keys in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="118" PostTypeId="1" CreationDate="2011-02-27T17:12:14.482" Score="9" Title="How do I deal with small files in java?" Tags="&lt;java&gt;" />
  <row Id="119" PostTypeId="1" CreationDate="2012-06-11T02:19:35.766" Score="14" Title="How do I deal with sorting output in pig?" Tags="&lt;pig&gt;&lt;spark&gt;" />
  <row Id="120" PostTypeId="2" CreationDate="2011-04-14T03:10:19.094" Score="1" />
  <row Id="121" PostTypeId="1" CreationDate="2014-01-21T07:44:03.714" Score="7" Title="How do I deal with small files in hdfs?" Tags="&lt;hdfs&gt;" />
  <row Id="122" PostTypeId="1" CreationDate="2012-07-13T20:44:17.504" Score="3" Title="How do I deal with a slow join in mapreduce?" Tags="&lt;mapreduce&gt;" />
  <row Id="123" PostTypeId="1" CreationDate="2016-02-29T18:39:03.860" Score="21" Title="How do I deal with counting words in hbase?" Tags="&lt;hbase&gt;&lt;sql&gt;" />
  <row Id="124" PostTypeId="1" CreationDate="2012-11-05T13:59:32.074" Score="24" Title="How do I deal with counting words in hadoop?" Tags="&lt;hadoop&gt;&lt;mapreduce&gt;" />
  <row Id="125" PostTypeId="1" CreationDate="2016-10-01T20:49:30.464" Score="24" Title="How do I deal with skewed keys in hdfs?" Tags="&lt;hdfs&gt;&lt;hive&gt;" />
  <row Id="126" PostTypeId="2" CreationDate="2016-09-14T15:50:50.484" Score="17" />
  <row Id="127" PostTypeId="1" CreationDate="2013-02-23T16:11:39.014" Score="5" Title="How do I deal with sorting output in hive?" Tags="&lt;hive&gt;&lt;python&gt;&lt;java&gt;" />
  <row Id="128" PostTypeId="1" CreationDate="2014-06-14T11:05:05.535" Score="16" Title="How do I deal with a slow join in sql?" Tags="&lt;sql&gt;&lt;hadoop&gt;" />
  <row Id="129" PostTypeId="1" CreationDate="2011-07-19T03:34:37.298" Score="5" Title="How do I deal with a custom partitioner in sql?" Tags="&lt;sql&gt;&lt;java&gt;&lt;hadoop&gt;" />
  <row Id="130" PostTypeId="1" CreationDate="2011-05-01T20:00:30.679" Score="7" Title="How do I deal with counting words in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="131" PostTypeId="1" CreationDate="2013-10-27T13:15:31.348" Score="25" Title="How do I deal with sorting output in sql?" Tags="&lt;sql&gt;&lt;c#&gt;&lt;hdfs&gt;" />
  <row Id="132" PostTypeId="2" CreationDate="2013-05-03T12:15:15.536" Score="22" />
  <row Id="133" PostTypeId="1" CreationDate="2012-01-22T14:45:23.794" Score="18" Title="How do I deal with counting words in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="134" PostTypeId="1" CreationDate="2011-03-10T01:45:32.955" Score="19" Title="How do I deal with counting words in java?" Tags="&lt;java&gt;" />
  <row Id="135" PostTypeId="1" CreationDate="2012-02-16T10:36:42.804" Score="15" Title="How do I deal with sorting output in java?" Tags="&lt;java&gt;&lt;pig&gt;&lt;sql&gt;" />
  <row Id="136" PostTypeId="1" CreationDate="2016-01-30T02:28:58.109" Score="20" Title="How do I deal with a stuck reducer in mapreduce?" Tags="&lt;mapreduce&gt;" />
  <row Id="137" PostTypeId="1" CreationDate="2013-01-26T21:47:02.259" Score="24" Title="How do I deal with a stuck reducer in java?" Tags="&lt;java&gt;&lt;python&gt;" />
  <row Id="138" PostTypeId="2" CreationDate="2016-09-30T20:37:11.381" Score="16" />
  <row Id="139" PostTypeId="1" CreationDate="2013-10-30T19:50:41.950" Score="22" Title="How do I deal with parsing dates in mapreduce?" Tags="&lt;mapreduce&gt;&lt;hadoop&gt;" />
  <row Id="140" PostTypeId="1" CreationDate="2010-09-05T07:28:46.945" Score="7" Title="How do I deal with a custom partitioner in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="141" PostTypeId="1" CreationDate="2010-06-30T22:12:22.701" Score="18" Title="How do I deal with skewed keys in hive?" Tags="&lt;hive&gt;" />
  <row Id="142" PostTypeId="1" CreationDate="2016-10-18T12:51:26.677" Score="23" Title="How do I deal with a stuck reducer in java?" Tags="&lt;java&gt;&lt;hadoop&gt;" />
  <row Id="143" PostTypeId="1" CreationDate="2015-02-06T12:31:33.734" Score="22" Title="How do I deal with a custom partitioner in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="144" PostTypeId="2" CreationDate="2014-02-11T09:06:40.717" Score="1" />
  <row Id="145" PostTypeId="1" CreationDate="2012-03-04T16:25:43.839" Score="16" Title="How do I deal with a stuck reducer in python?" Tags="&lt;python&gt;&lt;hadoop&gt;" />
  <row Id="146" PostTypeId="1" CreationDate="2015-05-12T06:41:22.372" Score="2" Title="How do I deal with skewed keys in java?" Tags="&lt;java&gt;" />
  <row Id="147" PostTypeId="1" CreationDate="2010-04-11T19:21:27.966" Score="22" Title="How do I deal with sorting output in spark?" Tags="&lt;spark&gt;&lt;java&gt;&lt;c#&gt;" />
  <row Id="148" PostTypeId="1" CreationDate="2016-06-29T16:16:53.403" Score="21" Title="How do I deal with a custom partitioner in sql?" Tags="&lt;sql&gt;" />
  <row Id="149" PostTypeId="1" CreationDate="2015-03-17T05:01:31.938" Score="14" Title="How do I deal with small files in python?" Tags="&lt;python&gt;" />
  <row Id="150" PostTypeId="2" CreationDate="2016-04-06T06:48:40.029" Score="7" />
  <row Id="151" PostTypeId="1" CreationDate="2014-07-02T05:23:55.834" Score="21" Title="How do I deal with small files in c#?" Tags="&lt;c#&gt;" />
  <row Id="152" PostTypeId="1" CreationDate="2012-03-08T02:42:42.747" Score="22" Title="How do I deal with a slow join in sql?" Tags="&lt;sql&gt;&lt;mapreduce&gt;" />
  <row Id="153" PostTypeId="1" CreationDate="2016-01-01T01:06:10.884" Score="6" Title="How do I deal with a slow join in pig?" Tags="&lt;pig&gt;&lt;hdfs&gt;&lt;hive&gt;" />
  <row Id="154" PostTypeId="1" CreationDate="2010-05-08T00:25:42.234" Score="9" Title="How do I deal with small files in spark?" Tags="&lt;spark&gt;&lt;hive&gt;" />
  <row Id="155" PostTypeId="1" CreationDate="2013-05-27T21:28:49.291" Score="2" Title="How do I deal with a stuck reducer in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="156" PostTypeId="2" CreationDate="2016-09-03T22:11:27.789" Score="17" />
  <row Id="157" PostTypeId="1" CreationDate="2016-12-20T02:42:15.251" Score="25" Title="How do I deal with a custom partitioner in hdfs?" Tags="&lt;hdfs&gt;&lt;c++&gt;&lt;sql&gt;" />
  <row Id="158" PostTypeId="1" CreationDate="2016-04-29T03:27:58.260" Score="15" Title="How do I deal with counting words in pig?" Tags="&lt;pig&gt;&lt;hbase&gt;&lt;hive&gt;" />
  <row Id="159" PostTypeId="1" CreationDate="2014-10-04T23:59:53.345" Score="20" Title="How do I deal with a custom partitioner in pig?" Tags="&lt;pig&gt;" />
  <row Id="160" PostTypeId="1" CreationDate="2016-05-04T03:54:31.900" Score="23" Title="How do I deal with a slow join in python?" Tags="&lt;python&gt;" />
  <row Id="161" PostTypeId="1" CreationDate="2016-12-03T22:25:57.863" Score="16" Title="How do I deal with parsing dates in spark?" Tags="&lt;spark&gt;&lt;java&gt;" />
  <row Id="162" PostTypeId="2" CreationDate="2016-10-17T20:17:11.891" Score="25" />
  <row Id="163" PostTypeId="1" CreationDate="2011-10-11T06:53:15.349" Score="10" Title="How do I deal with skewed keys in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="164" PostTypeId="1" CreationDate="2012-12-10T07:51:30.027" Score="24" Title="How do I deal with skewed keys in hive?" Tags="&lt;hive&gt;" />
  <row Id="165" PostTypeId="1" CreationDate="2014-01-27T06:38:56.510" Score="22" Title="How do I deal with parsing dates in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="166" PostTypeId="1" CreationDate="2015-06-06T01:27:42.319" Score="24" Title="How do I deal with parsing dates in c#?" Tags="&lt;c#&gt;&lt;hive&gt;" />
  <row Id="167" PostTypeId="1" CreationDate="2012-12-15T09:28:54.354" Score="22" Title="How do I deal with skewed keys in sql?" Tags="&lt;sql&gt;&lt;pig&gt;" />
  <row Id="168" PostTypeId="2" CreationDate="2014-08-17T03:46:45.850" Score="15" />
  <row Id="169" PostTypeId="1" CreationDate="2010-07-07T23:26:29.457" Score="12" Title="How do I deal with counting words in python?" Tags="&lt;python&gt;" />
  <row Id="170" PostTypeId="1" CreationDate="2011-03-22T22:37:21.372" Score="16" Title="How do I deal with skewed keys in spark?" Tags="&lt;spark&gt;&lt;mapreduce&gt;" />
  <row Id="171" PostTypeId="1" CreationDate="2015-12-22T02:08:48.583" Score="0" Title="How do I deal with a custom partitioner in mapreduce?" Tags="&lt;mapreduce&gt;&lt;hbase&gt;" />
  <row Id="172" PostTypeId="1" CreationDate="2013-02-05T20:37:42.189" Score="15" Title="How do I deal with small files in python?" Tags="&lt;python&gt;&lt;hdfs&gt;" />
  <row Id="173" PostTypeId="1" CreationDate="2010-03-28T08:14:45.813" Score="22" Title="How do I deal with a stuck reducer in hdfs?" Tags="&lt;hdfs&gt;&lt;hive&gt;&lt;python&gt;" />
  <row Id="174" PostTypeId="2" CreationDate="2011-05-28T19:22:18.653" Score="21" />
  <row Id="175" PostTypeId="1" CreationDate="2010-12-28T02:04:11.427" Score="5" Title="How do I deal with a custom partitioner in hive?" Tags="&lt;hive&gt;&lt;pig&gt;" />
  <row Id="176" PostTypeId="1" CreationDate="2013-08-01T09:10:48.771" Score="15" Title="How do I deal with a custom partitioner in mapreduce?" Tags="&lt;mapreduce&gt;" />
  <row Id="177" PostTypeId="1" CreationDate="2014-05-27T19:10:07.852" Score="16" Title="How do I deal with skewed keys in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="178" PostTypeId="1" CreationDate="2016-08-09T00:24:10.371" Score="0" Title="How do I deal with a slow join in hive?" Tags="&lt;hive&gt;" />
  <row Id="179" PostTypeId="1" CreationDate="2014-11-27T13:24:51.921" Score="21" Title="How do I deal with counting words in c#?" Tags="&lt;c#&gt;&lt;java&gt;&lt;spark&gt;" />
  <row Id="180" PostTypeId="2" CreationDate="2011-03-01T11:59:53.647" Score="13" />
  <row Id="181" PostTypeId="1" CreationDate="2016-01-12T19:30:55.435" Score="3" Title="How do I deal with counting words in sql?" Tags="&lt;sql&gt;&lt;mapreduce&gt;&lt;hive&gt;" />
  <row Id="182" PostTypeId="1" CreationDate="2014-09-02T01:50:37.480" Score="0" Title="How do I deal with small files in hdfs?" Tags="&lt;hdfs&gt;" />
  <row Id="183" PostTypeId="1" CreationDate="2015-03-06T05:54:39.767" Score="24" Title="How do I deal with counting words in java?" Tags="&lt;java&gt;" />
  <row Id="184" PostTypeId="1" CreationDate="2014-11-16T04:48:03.180" Score="6" Title="How do I deal with skewed keys in hadoop?" Tags="&lt;hadoop&gt;&lt;python&gt;&lt;c#&gt;" />
  <row Id="185" PostTypeId="1" CreationDate="2015-06-29T13:25:38.730" Score="18" Title="How do I deal with a slow join in hive?" Tags="&lt;hive&gt;&lt;python&gt;&lt;hbase&gt;" />
  <row Id="186" PostTypeId="2" CreationDate="2013-01-01T16:09:18.454" Score="1" />
  <row Id="187" PostTypeId="1" CreationDate="2016-01-28T01:02:46.920" Score="24" Title="How do I deal with counting words in sql?" Tags="&lt;sql&gt;&lt;hadoop&gt;&lt;java&gt;" />
  <row Id="188" PostTypeId="1" CreationDate="2014-05-11T12:11:08.419" Score="23" Title="How do I deal with a stuck reducer in hive?" Tags="&lt;hive&gt;&lt;hadoop&gt;" />
  <row Id="189" PostTypeId="1" CreationDate="2012-08-28T02:08:19.447" Score="8" Title="How do I deal with skewed keys in hadoop?" Tags="&lt;hadoop&gt;&lt;hive&gt;" />
  <row Id="190" PostTypeId="1" CreationDate="2011-03-17T00:01:52.604" Score="9" Title="How do I deal with a custom partitioner in java?" Tags="&lt;java&gt;" />
  <row Id="191" PostTypeId="1" CreationDate="2013-07-06T07:14:46.861" Score="13" Title="How do I deal with counting words in java?" Tags="&lt;java&gt;&lt;spark&gt;" />
  <row Id="192" PostTypeId="2" CreationDate="2013-08-18T21:32:14.522" Score="3" />
  <row Id="193" PostTypeId="1" CreationDate="2014-03-07T16:58:05.239" Score="1" Title="How do I deal with a stuck reducer in sql?" Tags="&lt;sql&gt;&lt;c#&gt;" />
  <row Id="194" PostTypeId="1" CreationDate="2010-05-18T12:22:30.752" Score="12" Title="How do I deal with a stuck reducer in pig?" Tags="&lt;pig&gt;&lt;sql&gt;" />
  <row Id="195" PostTypeId="1" CreationDate="2015-03-01T03:47:06.477" Score="25" Title="How do I deal with parsing dates in java?" Tags="&lt;java&gt;&lt;hadoop&gt;&lt;hdfs&gt;" />
  <row Id="196" PostTypeId="1" CreationDate="2012-07-16T15:20:19.646" Score="21" Title="How do I deal with a slow join in hbase?" Tags="&lt;hbase&gt;&lt;hive&gt;" />
  <row Id="197" PostTypeId="1" CreationDate="2015-02-26T10:26:53.642" Score="10" Title="How do I deal with counting words in python?" Tags="&lt;python&gt;&lt;hdfs&gt;&lt;mapreduce&gt;" />
  <row Id="198" PostTypeId="2" CreationDate="2012-11-07T02:23:17.968" Score="4" />
  <row Id="199" PostTypeId="1" CreationDate="2014-08-03T08:08:01.413" Score="19" Title="How do I deal with a custom partitioner in hive?" Tags="&lt;hive&gt;" />
  <row Id="200" PostTypeId="1" CreationDate="2016-01-11T09:19:17.632" Score="9" Title="How do I deal with a slow join in java?" Tags="&lt;java&gt;&lt;hive&gt;" />
  <row Id="201" PostTypeId="1" CreationDate="2012-08-01T04:57:49.545" Score="24" Title="How do I deal with small files in mapreduce?" Tags="&lt;mapreduce&gt;&lt;java&gt;" />
  <row Id="202" PostTypeId="1" CreationDate="2012-05-30T08:12:48.625" Score="18" Title="How do I deal with a stuck reducer in hdfs?" Tags="&lt;hdfs&gt;&lt;hive&gt;&lt;hbase&gt;" />
  <row Id="203" PostTypeId="1" CreationDate="2010-05-21T22:05:43.830" Score="19" Title="How do I deal with parsing dates in hadoop?" Tags="&lt;hadoop&gt;&lt;spark&gt;&lt;hive&gt;" />
  <row Id="204" PostTypeId="2" CreationDate="2011-09-25T22:54:57.387" Score="-1" />
  <row Id="205" PostTypeId="1" CreationDate="2010-03-17T00:16:06.215" Score="0" Title="How do I deal with a slow join in hdfs?" Tags="&lt;hdfs&gt;&lt;hadoop&gt;&lt;hive&gt;" />
  <row Id="206" PostTypeId="1" CreationDate="2013-04-13T11:07:18.125" Score="22" Title="How do I deal with skewed keys in spark?" Tags="&lt;spark&gt;&lt;hadoop&gt;" />
  <row Id="207" PostTypeId="1" CreationDate="2016-12-25T06:31:40.153" Score="12" Title="How do I deal with parsing dates in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="208" PostTypeId="1" CreationDate="2016-10-10T15:22:01.396" Score="12" Title="How do I deal with a custom partitioner in mapreduce?" Tags="&lt;mapreduce&gt;" />
  <row Id="209" PostTypeId="1" CreationDate="2014-02-19T01:22:05.309" Score="0" Title="How do I deal with skewed keys in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="210" PostTypeId="2" CreationDate="2010-01-09T11:08:23.336" Score="21" />
  <row Id="211" PostTypeId="1" CreationDate="2015-09-02T16:58:34.173" Score="2" Title="How do I deal with small files in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="212" PostTypeId="1" CreationDate="2015-03-18T21:47:30.370" Score="2" Title="How do I deal with parsing dates in pig?" Tags="&lt;pig&gt;&lt;hbase&gt;" />
  <row Id="213" PostTypeId="1" CreationDate="2011-07-07T14:34:54.999" Score="-1" Title="How do I deal with a custom partitioner in sql?" Tags="&lt;sql&gt;&lt;hadoop&gt;" />
  <row Id="214" PostTypeId="1" CreationDate="2016-05-16T07:42:15.642" Score="22" Title="How do I deal with a slow join in hadoop?" Tags="&lt;hadoop&gt;&lt;java&gt;&lt;sql&gt;" />
  <row Id="215" PostTypeId="1" CreationDate="2016-06-19T17:10:21.561" Score="24" Title="How do I deal with small files in hadoop?" Tags="&lt;hadoop&gt;&lt;java&gt;" />
  <row Id="216" PostTypeId="2" CreationDate="2015-06-03T18:20:44.524" Score="3" />
  <row Id="217" PostTypeId="1" CreationDate="2016-01-19T16:29:31.937" Score="24" Title="How do I deal with a custom partitioner in java?" Tags="&lt;java&gt;&lt;sql&gt;" />
  <row Id="218" PostTypeId="1" CreationDate="2015-09-08T22:25:48.005" Score="15" Title="How do I deal with a stuck reducer in java?" Tags="&lt;java&gt;&lt;hadoop&gt;&lt;hdfs&gt;" />
  <row Id="219" PostTypeId="1" CreationDate="2015-09-17T22:29:08.194" Score="17" Title="How do I deal with parsing dates in sql?" Tags="&lt;sql&gt;&lt;hbase&gt;" />
  <row Id="220" PostTypeId="1" CreationDate="2014-12-27T18:21:13.630" Score="4" Title="How do I deal with counting words in spark?" Tags="&lt;spark&gt;&lt;hadoop&gt;" />
  <row Id="221" PostTypeId="1" CreationDate="2016-09-14T22:28:22.808" Score="18" Title="How do I deal with small files in c++?" Tags="&lt;c++&gt;" />
  <row Id="222" PostTypeId="2" CreationDate="2012-09-06T12:25:20.776" Score="16" />
  <row Id="223" PostTypeId="1" CreationDate="2012-11-07T02:26:20.626" Score="9" Title="How do I deal with parsing dates in java?" Tags="&lt;java&gt;" />
  <row Id="224" PostTypeId="1" CreationDate="2012-11-29T09:24:30.946" Score="1" Title="How do I deal with a custom partitioner in spark?" Tags="&lt;spark&gt;&lt;hdfs&gt;" />
  <row Id="225" PostTypeId="1" CreationDate="2013-10-23T13:30:45.085" Score="17" Title="How do I deal with a stuck reducer in spark?" Tags="&lt;spark&gt;&lt;mapreduce&gt;" />
  <row Id="226" PostTypeId="1" CreationDate="2015-12-29T11:32:10.005" Score="1" Title="How do I deal with skewed keys in hdfs?" Tags="&lt;hdfs&gt;&lt;hadoop&gt;&lt;hive&gt;" />
  <row Id="227" PostTypeId="1" CreationDate="2014-12-05T08:47:40.446" Score="13" Title="How do I deal with small files in python?" Tags="&lt;python&gt;&lt;hadoop&gt;&lt;java&gt;" />
  <row Id="228" PostTypeId="2" CreationDate="2010-01-14T20:36:58.506" Score="25" />
  <row Id="229" PostTypeId="1" CreationDate="2015-04-27T05:46:13.220" Score="1" Title="How do I deal with a stuck reducer in hive?" Tags="&lt;hive&gt;&lt;hdfs&gt;" />
  <row Id="230" PostTypeId="1" CreationDate="2016-08-10T01:09:42.710" Score="24" Title="How do I deal with a stuck reducer in hdfs?" Tags="&lt;hdfs&gt;&lt;java&gt;&lt;python&gt;" />
  <row Id="231" PostTypeId="1" CreationDate="2015-09-28T19:56:48.485" Score="2" Title="How do I deal with a custom partitioner in sql?" Tags="&lt;sql&gt;" />
  <row Id="232" PostTypeId="1" CreationDate="2016-09-20T21:50:25.303" Score="0" Title="How do I deal with a custom partitioner in c++?" Tags="&lt;c++&gt;&lt;java&gt;&lt;sql&gt;" />
  <row Id="233" PostTypeId="1" CreationDate="2012-09-04T07:57:51.872" Score="11" Title="How do I deal with a slow join in hive?" Tags="&lt;hive&gt;" />
  <row Id="234" PostTypeId="2" CreationDate="2013-07-05T14:27:43.027" Score="1" />
  <row Id="235" PostTypeId="1" CreationDate="2010-11-27T15:34:18.811" Score="0" Title="How do I deal with parsing dates in java?" Tags="&lt;java&gt;" />
  <row Id="236" PostTypeId="1" CreationDate="2015-02-01T06:20:01.747" Score="8" Title="How do I deal with a custom partitioner in python?" Tags="&lt;python&gt;&lt;mapreduce&gt;" />
  <row Id="237" PostTypeId="1" CreationDate="2015-11-13T09:29:51.777" Score="2" Title="How do I deal with a custom partitioner in hadoop?" Tags="&lt;hadoop&gt;&lt;java&gt;&lt;pig&gt;" />
  <row Id="238" PostTypeId="1" CreationDate="2011-07-04T00:59:48.879" Score="24" Title="How do I deal with a slow join in hive?" Tags="&lt;hive&gt;" />
  <row Id="239" PostTypeId="1" CreationDate="2011-03-04T13:18:53.929" Score="18" Title="How do I deal with a stuck reducer in c#?" Tags="&lt;c#&gt;&lt;hdfs&gt;" />
  <row Id="240" PostTypeId="2" CreationDate="2014-08-31T14:02:34.876" Score="13" />
  <row Id="241" PostTypeId="1" CreationDate="2011-02-08T04:32:47.427" Score="14" Title="How do I deal with counting words in sql?" Tags="&lt;sql&gt;" />
  <row Id="242" PostTypeId="1" CreationDate="2015-06-29T22:29:41.493" Score="25" Title="How do I deal with skewed keys in c#?" Tags="&lt;c#&gt;&lt;spark&gt;&lt;hadoop&gt;" />
  <row Id="243" PostTypeId="1" CreationDate="2014-05-04T14:21:57.415" Score="4" Title="How do I deal with parsing dates in spark?" Tags="&lt;spark&gt;" />
  <row Id="244" PostTypeId="1" CreationDate="2013-12-29T10:17:02.275" Score="17" Title="How do I deal with small files in hadoop?" Tags="&lt;hadoop&gt;&lt;java&gt;" />
  <row Id="245" PostTypeId="1" CreationDate="2011-05-14T03:10:23.908" Score="2" Title="How do I deal with a custom partitioner in hbase?" Tags="&lt;hbase&gt;&lt;hadoop&gt;" />
  <row Id="246" PostTypeId="2" CreationDate="2013-08-15T03:20:16.290" Score="9" />
  <row Id="247" PostTypeId="1" CreationDate="2013-08-13T09:02:07.561" Score="4" Title="How do I deal with parsing dates in hdfs?" Tags="&lt;hdfs&gt;&lt;pig&gt;" />
  <row Id="248" PostTypeId="1" CreationDate="2010-04-21T09:15:51.467" Score="19" Title="How do I deal with small files in java?" Tags="&lt;java&gt;&lt;spark&gt;" />
  <row Id="249" PostTypeId="1" CreationDate="2013-12-28T00:06:16.650" Score="5" Title="How do I deal with counting words in c#?" Tags="&lt;c#&gt;&lt;mapreduce&gt;&lt;hadoop&gt;" />
  <row Id="250" PostTypeId="1" CreationDate="2014-03-15T22:50:53.308" Score="8" Title="How do I deal with a slow join in hive?" Tags="&lt;hive&gt;&lt;c#&gt;&lt;hadoop&gt;" />
  <row Id="251" PostTypeId="1" CreationDate="2011-08-03T19:49:33.073" Score="5" Title="How do I deal with skewed keys in java?" Tags="&lt;java&gt;&lt;hadoop&gt;&lt;python&gt;" />
  <row Id="252" PostTypeId="2" CreationDate="2015-04-22T08:12:21.949" Score="2" />
  <row Id="253" PostTypeId="1" CreationDate="2011-09-21T09:24:24.595" Score="21" Title="How do I deal with sorting output in hadoop?" Tags="&lt;hadoop&gt;&lt;hbase&gt;" />
  <row Id="254" PostTypeId="1" CreationDate="2012-12-13T15:59:49.583" Score="21" Title="How do I deal with small files in java?" Tags="&lt;java&gt;" />
  <row Id="255" PostTypeId="1" CreationDate="2015-08-17T22:35:12.546" Score="25" Title="How do I deal with counting words in hadoop?" Tags="&lt;hadoop&gt;" />
  <row Id="256" PostTypeId="1" CreationDate="2011-12-18T22:01:41.853" Score="6" Title="How do I deal with skewed keys in hive?" Tags="&lt;hive&gt;" />
  <row Id="257" PostTypeId="1" CreationDate="2012-08-15T09:00:20.902" Score="22" Title="How do I deal with a slow join in c#?" Tags="&lt;c#&gt;&lt;mapreduce&gt;&lt;hbase&gt;" />
  <row Id="258" PostTypeId="2" CreationDate="2010-08-20T16:21:16.851" Score="21" />
  <row Id="259" PostTypeId="1" CreationDate="2013-02-12T21:57:19.850" Score="22" Title="How do I deal with a slow join in java?" Tags="&lt;java&gt;&lt;hbase&gt;" />
  <row Id="260" PostTypeId="1" CreationDate="2010-01-22T03:29:53.438" Score="18" Title="How do I deal with a custom partitioner in mapreduce?" Tags="&lt;mapreduce&gt;&lt;hadoop&gt;&lt;sql&gt;" />
  <row Id="261" PostTypeId="1" CreationDate="2012-12-22T22:45:10.922" Score="10" Title="How do I deal with a custom partitioner in java?" Tags="|java|hadoop|" />
  <row Id="262" PostTypeId="1" CreationDate="2011-02-12T20:58:36.603" Score="24" Title="How do I deal with skewed keys in hadoop?" Tags="|hadoop|" />
  <row Id="263" PostTypeId="1" CreationDate="2014-07-12T20:26:22.423" Score="13" Title="How do I deal with a custom partitioner in sql?" Tags="|sql|hive|" />
  <row Id="264" PostTypeId="2" CreationDate="2011-12-26T12:23:13.775" Score="-1" />
  <row Id="265" PostTypeId="1" CreationDate="2011-12-14T17:18:20.844" Score="10" Title="How do I deal with parsing dates in hdfs?" Tags="|hdfs|" />
  <row Id="266" PostTypeId="1" CreationDate="2014-05-31T11:58:52.440" Score="9" Title="How do I deal with a slow join in hdfs?" Tags="|hdfs|hive|" />
  <row Id="267" PostTypeId="1" CreationDate="2013-07-15T09:09:06.245" Score="0" Title="How do I deal with small files in spark?" Tags="|spark|hadoop|hive|" />
  <row Id="268" PostTypeId="1" CreationDate="2016-02-04T12:07:25.347" Score="19" Title="How do I deal with sorting output in hbase?" Tags="|hbase|" />
  <row Id="269" PostTypeId="1" CreationDate="2010-07-18T21:43:45.798" Score="13" Title="How do I deal with a custom partitioner in sql?" Tags="|sql|" />
  <row Id="270" PostTypeId="2" CreationDate="2012-06-16T18:04:52.333" Score="2" />
  <row Id="271" PostTypeId="1" CreationDate="2015-07-19T10:36:10.440" Score="4" Title="How do I deal with a custom partitioner in hadoop?" Tags="|hadoop|python|" />
  <row Id="272" PostTypeId="1" CreationDate="2016-08-30T19:09:36.810" Score="0" Title="How do I deal with skewed keys in java?" Tags="|java|pig|" />
  <row Id="273" PostTypeId="1" CreationDate="2014-10-16T08:34:22.767" Score="21" Title="How do I deal with a custom partitioner in java?" Tags="|java|" />
  <row Id="274" PostTypeId="1" CreationDate="2011-09-18T01:05:00.215" Score="12" Title="How do I deal with parsing dates in mapreduce?" Tags="|mapreduce|hadoop|" />
  <row Id="275" PostTypeId="1" CreationDate="2010-09-30T11:39:01.229" Score="20" Title="How do I deal with sorting output in hadoop?" Tags="|hadoop|hbase|" />
  <row Id="276" PostTypeId="2" CreationDate="2012-05-10T02:08:01.255" Score="7" />
  <row Id="277" PostTypeId="1" CreationDate="2015-09-18T11:02:48.339" Score="6" Title="How do I deal with a stuck reducer in hbase?" Tags="|hbase|" />
  <row Id="278" PostTypeId="1" CreationDate="2010-03-02T11:31:16.087" Score="1" Title="How do I deal with sorting output in java?" Tags="|java|" />
  <row Id="279" PostTypeId="1" CreationDate="2015-02-08T18:56:52.392" Score="15" Title="How do I deal with parsing dates in java?" Tags="|java|hadoop|mapreduce|" />
  <row Id="280" PostTypeId="1" CreationDate="2014-11-11T02:18:24.459" Score="8" Title="How do I deal with parsing dates in spark?" Tags="|spark|" />
  <row Id="281" PostTypeId="1" CreationDate="2011-02-24T20:59:52.069" Score="14" Title="How do I deal with a custom partitioner in hadoop?" Tags="|hadoop|sql|" />
  <row Id="282" PostTypeId="2" CreationDate="2014-10-07T10:14:23.047" Score="24" />
  <row Id="283" PostTypeId="1" CreationDate="2015-11-03T23:11:08.821" Score="1" Title="How do I deal with counting words in hdfs?" Tags="|hdfs|" />
  <row Id="284" PostTypeId="1" CreationDate="2010-03-27T19:50:25.597" Score="22" Title="How do I deal with small files in pig?" Tags="|pig|sql|" />
  <row Id="285" PostTypeId="1" CreationDate="2013-10-04T14:20:13.848" Score="7" Title="How do I deal with parsing dates in c#?" Tags="|c#|" />
  <row Id="286" PostTypeId="1" CreationDate="2011-01-02T09:32:57.136" Score="1" Title="How do I deal with a custom partitioner in sql?" Tags="|sql|python|mapreduce|" />
  <row Id="287" PostTypeId="1" CreationDate="2015-12-05T16:08:29.267" Score="21" Title="How do I deal with a stuck reducer in hadoop?" Tags="|hadoop|" />
  <row Id="288" PostTypeId="2" CreationDate="2010-09-18T18:49:36.227" Score="-1" />
  <row Id="289" PostTypeId="1" CreationDate="2011-01-17T10:26:40.896" Score="10" Title="How do I deal with small files in python?" Tags="|python|" />
  <row Id="290" PostTypeId="1" CreationDate="2016-12-18T23:30:04.767" Score="24" Title="How do I deal with counting words in python?" Tags="|python|mapreduce|c#|" />
  <row Id="291" PostTypeId="1" CreationDate="2012-07-20T10:59:27.210" Score="14" Title="How do I deal with counting words in pig?" Tags="|pig|hbase|java|" />
  <row Id="292" PostTypeId="1" CreationDate="2014-04-18T17:42:53.676" Score="15" Title="How do I deal with a stuck reducer in java?" Tags="|java|" />
  <row Id="293" PostTypeId="1" CreationDate="2013-09-15T22:23:40.613" Score="4" Title="How do I deal with sorting output in java?" Tags="|java|" />
  <row Id="294" PostTypeId="2" CreationDate="2010-10-27T01:22:55.644" Score="21" />
  <row Id="295" PostTypeId="1" CreationDate="2013-10-31T07:42:50.384" Score="15" Title="How do I deal with a stuck reducer in hive?" Tags="|hive|spark|" />
  <row Id="296" PostTypeId="1" CreationDate="2014-04-23T18:41:40.301" Score="11" Title="How do I deal with counting words in hadoop?" Tags="|hadoop|hive|pig|" />
  <row Id="297" PostTypeId="1" CreationDate="2015-06-25T13:13:40.883" Score="10" Title="How do I deal with counting words in hive?" Tags="|hive|pig|sql|" />
  <row Id="298" PostTypeId="1" CreationDate="2016-03-31T19:13:09.804" Score="12" Title="How do I deal with a slow join in sql?" Tags="|sql|hive|hbase|" />
  <row Id="299" PostTypeId="1" CreationDate="2012-07-31T23:34:38.063" Score="9" Title="How do I deal with sorting output in hbase?" Tags="|hbase|java|" />
  <row Id="300" PostTypeId="2" CreationDate="2016-11-04T19:30:17.235" Score="9" />
  <row Id="301" PostTypeId="1" CreationDate="2012-07-02T09:30:14.112" Score="22" Title="How do I deal with sorting output in sql?" Tags="|sql|java|hbase|" />
  <row Id="302" PostTypeId="1" CreationDate="2013-01-17T18:54:38.730" Score="3" Title="How do I deal with parsing dates in python?" Tags="|python|" />
  <row Id="303" PostTypeId="1" CreationDate="2012-06-12T14:07:49.160" Score="9" Title="How do I deal with a custom partitioner in c#?" Tags="|c#|" />
  <row Id="304" PostTypeId="1" CreationDate="2015-03-03T06:47:04.361" Score="7" Title="How do I deal with counting words in spark?" Tags="|spark|" />
  <row Id="305" PostTypeId="1" CreationDate="2012-01-15T06:04:35.873" Score="4" Title="How do I deal with counting words in hbase?" Tags="|hbase|" />
  <row Id="306" PostTypeId="2" CreationDate="2011-10-28T02:24:58.804" Score="10" />
  <row Id="307" PostTypeId="1" CreationDate="2014-02-16T08:18:22.115" Score="7" Title="How do I deal with sorting output in java?" Tags="|java|c++|" />
  <row Id="308" PostTypeId="1" CreationDate="2010-06-02T05:16:48.400" Score="4" Title="How do I deal with skewed keys in hdfs?" Tags="|hdfs|sql|" />
  <row Id="309" PostTypeId="1" CreationDate="2016-05-04T16:32:47.341" Score="3" Title="How do I deal with counting words in hadoop?" Tags="|hadoop|sql|hive|" />
  <row Id="310" PostTypeId="1" CreationDate="2012-02-08T04:28:12.205" Score="21" Title="How do I deal with small files in hive?" Tags="|hive|" />
  <row Id="311" PostTypeId="1" CreationDate="2010-01-15T03:14:13.586" Score="9" Title="How do I deal with skewed keys in mapreduce?" Tags="|mapreduce|java|" />
  <row Id="312" PostTypeId="2" CreationDate="2011-03-24T15:31:59.452" Score="8" />
  <row Id="313" PostTypeId="1" CreationDate="2013-12-22T09:48:35.372" Score="-1" Title="How do I deal with a stuck reducer in hadoop?" Tags="|hadoop|" />
  <row Id="314" PostTypeId="1" CreationDate="2011-09-11T22:36:04.878" Score="12" Title="How do I deal with counting words in pig?" Tags="|pig|" />
  <row Id="315" PostTypeId="1" CreationDate="2013-09-04T02:19:03.039" Score="15" Title="How do I deal with parsing dates in python?" Tags="|python|hive|hdfs|" />
  <row Id="316" PostTypeId="1" CreationDate="2013-01-06T06:54:45.056" Score="20" Title="How do I deal with a custom partitioner in java?" Tags="|java|mapreduce|" />
  <row Id="317" PostTypeId="1" CreationDate="2016-08-20T16:53:32.863" Score="14" Title="How do I deal with sorting output in c#?" Tags="|c#|hadoop|" />
  <row Id="318" PostTypeId="2" CreationDate="2016-10-19T07:31:59.766" Score="13" />
  <row Id="319" PostTypeId="1" CreationDate="2010-05-01T15:38:21.473" Score="5" Title="How do I deal with small files in hadoop?" Tags="|hadoop|" />
  <row Id="320" PostTypeId="1" CreationDate="2010-06-18T00:01:09.421" Score="15" Title="How do I deal with small files in hive?" Tags="|hive|sql|" />
  <row Id="321" PostTypeId="1" CreationDate="2015-03-07T17:18:17.103" Score="15" Title="How do I deal with counting words in java?" Tags="|java|hbase|python|" />
  <row Id="322" PostTypeId="1" CreationDate="2011-12-07T19:51:58.397" Score="10" Title="How do I deal with sorting output in mapreduce?" Tags="|mapreduce|java|" />
  <row Id="323" PostTypeId="1" CreationDate="2012-10-22T17:22:56.087" Score="18" Title="How do I deal with small files in hbase?" Tags="|hbase|hadoop|mapreduce|" />
  <row Id="324" PostTypeId="2" CreationDate="2011-05-08T13:15:20.691" Score="2" />
  <row Id="325" PostTypeId="1" CreationDate="2012-03-03T16:19:49.428" Score="-1" Title="How do I deal with counting words in hive?" Tags="|hive|hadoop|" />
  <row Id="326" PostTypeId="1" CreationDate="2015-07-26T10:13:05.458" Score="10" Title="How do I deal with parsing dates in hive?" Tags="|hive|hadoop|" />
  <row Id="327" PostTypeId="1" CreationDate="2011-11-20T01:58:33.939" Score="10" Title="How do I deal with small files in hadoop?" Tags="|hadoop|hbase|spark|" />
  <row Id="328" PostTypeId="1" CreationDate="2015-06-05T22:08:20.692" Score="0" Title="How do I deal with a custom partitioner in java?" Tags="|java|hdfs|" />
  <row Id="329" PostTypeId="1" CreationDate="2010-09-08T14:04:40.179" Score="21" Title="How do I deal with a custom partitioner in hive?" Tags="|hive|" />
  <row Id="330" PostTypeId="2" CreationDate="2015-08-27T02:02:04.789" Score="4" />
  <row Id="331" PostTypeId="1" CreationDate="2015-07-17T21:11:37.891" Score="9" Title="How do I deal with parsing dates in java?" Tags="|java|hadoop|" />
  <row Id="332" PostTypeId="1" CreationDate="2015-08-28T11:01:09.114" Score="3" Title="How do I deal with counting words in hive?" Tags="|hive|sql|" />
  <row Id="333" PostTypeId="1" CreationDate="2015-06-21T20:36:29.761" Score="25" Title="How do I deal with small files in java?" Tags="|java|sql|" />
  <row Id="334" PostTypeId="1" CreationDate="2013-06-24T04:05:19.564" Score="4" Title="How do I deal with skewed keys in mapreduce?" Tags="|mapreduce|" />
  <row Id="335" PostTypeId="1" CreationDate="2010-08-26T14:55:20.640" Score="0" Title="How do I deal with sorting output in spark?" Tags="|spark|c#|sql|" />
  <row Id="336" PostTypeId="2" CreationDate="2016-11-24T11:30:02.072" Score="4" />
  <row Id="337" PostTypeId="1" CreationDate="2016-07-21T05:24:22.024" Score="-1" Title="How do I deal with parsing dates in spark?" Tags="|spark|java|python|" />
  <row Id="338" PostTypeId="1" CreationDate="2014-04-03T16:25:55.884" Score="4" Title="How do I deal with small files in pig?" Tags="|pig|" />
  <row Id="339" PostTypeId="1" CreationDate="2014-01-11T02:39:46.135" Score="9" Title="How do I deal with skewed keys in hadoop?" Tags="|hadoop|" />
  <row Id="340" PostTypeId="1" CreationDate="2010-03-04T00:20:47.719" Score="8" Title="How do I deal with counting words in hive?" Tags="|hive|spark|" />
  <row Id="341" PostTypeId="1" CreationDate="2013-08-23T03:33:45.815" Score="7" Title="How do I deal with counting words in spark?" Tags="|spark|python|sql|" />
  <row Id="342" PostTypeId="2" CreationDate="2012-02-05T12:43:19.972" Score="20" />
  <row Id="343" PostTypeId="1" CreationDate="2014-07-07T23:20:41.628" Score="18" Title="How do I deal with parsing dates in hbase?" Tags="|hbase|" />
  <row Id="344" PostTypeId="1" CreationDate="2013-11-02T06:40:13.826" Score="13" Title="How do I deal with counting words in spark?" Tags="|spark|" />
  <row Id="345" PostTypeId="1" CreationDate="2012-04-15T03:35:08.763" Score="25" Title="How do I deal with counting words in hive?" Tags="|hive|sql|hbase|" />
  <row Id="346" PostTypeId="1" CreationDate="2010-03-26T09:06:26.451" Score="24" Title="How do I deal with parsing dates in java?" Tags="|java|pig|" />
  <row Id="347" PostTypeId="1" CreationDate="2010-08-31T09:51:55.772" Score="23" Title="How do I deal with a custom partitioner in hdfs?" Tags="|hdfs|sql|hbase|" />
  <row Id="348" PostTypeId="2" CreationDate="2012-07-11T17:17:49.750" Score="20" />
  <row Id="349" PostTypeId="1" CreationDate="2013-03-02T16:52:36.538" Score="23" Title="How do I deal with a custom partitioner in hbase?" Tags="|hbase|" />
  <row Id="350" PostTypeId="1" CreationDate="2013-07-16T19:47:58.215" Score="24" Title="How do I deal with counting words in mapreduce?" Tags="|mapreduce|" />
  <row Id="351" PostTypeId="1" CreationDate="2012-08-09T18:54:35.832" Score="2" Title="How do I deal with parsing dates in hive?" Tags="|hive|mapreduce|" />
  <row Id="352" PostTypeId="1" CreationDate="2012-05-26T08:46:43.608" Score="17" Title="How do I deal with a slow join in pig?" Tags="|pig|" />
  <row Id="353" PostTypeId="1" CreationDate="2016-11-06T04:09:31.310" Score="7" Title="How do I deal with a custom partitioner in java?" Tags="|java|" />
  <row Id="354" PostTypeId="2" CreationDate="2015-10-29T20:17:47.175" Score="8" />
  <row Id="355" PostTypeId="1" CreationDate="2015-12-02T01:35:35.098" Score="24" Title="How do I deal with a stuck reducer in hbase?" Tags="|hbase|java|python|" />
  <row Id="356" PostTypeId="1" CreationDate="2011-11-26T05:23:06.104" Score="3" Title="How do I deal with small files in hadoop?" Tags="|hadoop|spark|" />
  <row Id="357" PostTypeId="1" CreationDate="2011-09-08T06:09:45.888" Score="12" Title="How do I deal with counting words in hive?" Tags="|hive|hadoop|" />
  <row Id="358" PostTypeId="1" CreationDate="2011-07-04T11:44:14.601" Score="16" Title="How do I deal with parsing dates in java?" Tags="|java|" />
  <row Id="359" PostTypeId="1" CreationDate="2016-02-08T11:54:59.018" Score="5" Title="How do I deal with skewed keys in hadoop?" Tags="|hadoop|hdfs|" />
  <row Id="360" PostTypeId="2" CreationDate="2014-06-19T01:41:54.223" Score="23" />
  <row Id="361" PostTypeId="1" CreationDate="2012-09-01T19:56:28.745" Score="18" Title="How do I deal with a custom partitioner in spark?" Tags="|spark|" />
  <row Id="362" PostTypeId="1" CreationDate="2015-05-15T16:01:20.381" Score="2" Title="How do I deal with a custom partitioner in hdfs?" Tags="|hdfs|c++|" />
  <row Id="363" PostTypeId="1" CreationDate="2015-04-30T05:31:55.158" Score="7" Title="How do I deal with a slow join in python?" Tags="|python|hdfs|hadoop|" />
  <row Id="364" PostTypeId="1" CreationDate="2011-04-07T11:21:22.211" Score="1" Title="How do I deal with parsing dates in hive?" Tags="|hive|hadoop|" />
  <row Id="365" PostTypeId="1" CreationDate="2011-04-08T05:35:59.001" Score="8" Title="How do I deal with a stuck reducer in hive?" Tags="|hive|" />
  <row Id="366" PostTypeId="2" CreationDate="2010-10-20T23:06:43.229" Score="-1" />
  <row Id="367" PostTypeId="1" CreationDate="2010-05-08T21:09:44.768" Score="2" Title="How do I deal with counting words in sql?" Tags="|sql|hdfs|" />
  <row Id="368" PostTypeId="1" CreationDate="2011-05-17T04:52:06.038" Score="9" Title="How do I deal with a stuck reducer in hbase?" Tags="|hbase|spark|" />
  <row Id="369" PostTypeId="1" CreationDate="2011-05-02T08:25:45.428" Score="1" Title="How do I deal with a stuck reducer in spark?" Tags="|spark|java|" />
  <row Id="370" PostTypeId="1" CreationDate="2014-10-26T11:48:41.544" Score="25" Title="How do I deal with a stuck reducer in hive?" Tags="|hive|python|" />
  <row Id="371" PostTypeId="1" CreationDate="2011-09-14T16:10:26.051" Score="16" Title="How do I deal with counting words in java?" Tags="|java|" />
  <row Id="372" PostTypeId="2" CreationDate="2014-07-17T12:36:42.886" Score="2" />
  <row Id="373" PostTypeId="1" CreationDate="2010-09-24T00:36:22.378" Score="12" Title="How do I deal with parsing dates in hadoop?" Tags="|hadoop|" />
  <row Id="374" PostTypeId="1" CreationDate="2015-03-03T06:53:21.864" Score="5" Title="How do I deal with a stuck reducer in python?" Tags="|python|" />
  <row Id="375" PostTypeId="1" CreationDate="2015-09-04T19:43:36.746" Score="5" Title="How do I deal with a slow join in mapreduce?" Tags="|mapreduce|" />
  <row Id="376" PostTypeId="1" CreationDate="2015-04-26T01:33:19.023" Score="11" Title="How do I deal with counting words in sql?" Tags="|sql|java|" />
  <row Id="377" PostTypeId="1" CreationDate="2012-01-27T08:45:12.132" Score="0" Title="How do I deal with a custom partitioner in hadoop?" Tags="|hadoop|hive|" />
  <row Id="378" PostTypeId="2" CreationDate="2010-02-05T14:42:01.749" Score="19" />
  <row Id="379" PostTypeId="1" CreationDate="2010-12-30T14:39:05.307" Score="-1" Title="How do I deal with a stuck reducer in spark?" Tags="|spark|sql|mapreduce|" />
  <row Id="380" PostTypeId="1" CreationDate="2010-02-15T17:53:54.536" Score="13" Title="How do I deal with skewed keys in java?" Tags="|java|" />
  <row Id="381" PostTypeId="1" CreationDate="2013-12-26T10:45:01.234" Score="11" Title="How do I deal with a stuck reducer in pig?" Tags="|pig|" />
  <row Id="382" PostTypeId="1" CreationDate="2013-07-21T14:13:43.774" Score="16" Title="How do I deal with parsing dates in python?" Tags="|python|mapreduce|" />
  <row Id="383" PostTypeId="1" CreationDate="2012-12-05T09:41:42.947" Score="5" Title="How do I deal with sorting output in java?" Tags="|java|" />
  <row Id="384" PostTypeId="2" CreationDate="2012-02-29T06:46:24.618" Score="15" />
  <row Id="385" PostTypeId="1" CreationDate="2011-06-15T04:48:52.153" Score="7" Title="How do I deal with a slow join in hadoop?" Tags="|hadoop|" />
  <row Id="386" PostTypeId="1" CreationDate="2013-02-01T17:48:40.035" Score="18" Title="How do I deal with parsing dates in mapreduce?" Tags="|mapreduce|hdfs|" />
  <row Id="387" PostTypeId="1" CreationDate="2015-10-24T06:11:56.065" Score="2" Title="How do I deal with a slow join in hbase?" Tags="|hbase|" />
  <row Id="388" PostTypeId="1" CreationDate="2016-05-25T19:32:19.373" Score="3" Title="How do I deal with counting words in hadoop?" Tags="|hadoop|" />
  <row Id="389" PostTypeId="1" CreationDate="2015-02-01T15:33:33.835" Score="1" Title="How do I deal with a stuck reducer in hadoop?" Tags="|hadoop|java|" />
  <row Id="390" PostTypeId="2" CreationDate="2013-04-08T19:40:04.601" Score="6" />
  <row Id="391" PostTypeId="1" CreationDate="2012-11-22T01:30:33.988" Score="0" Title="How do I deal with a stuck reducer in sql?" Tags="|sql|hadoop|spark|" />
  <row Id="392" PostTypeId="1" CreationDate="2012-08-20T02:25:14.060" Score="2" Title="How do I deal with counting words in hbase?" Tags="|hbase|" />
  <row Id="393" PostTypeId="1" CreationDate="2014-11-22T13:43:01.739" Score="7" Title="How do I deal with sorting output in java?" Tags="|java|hadoop|" />
  <row Id="394" PostTypeId="1" CreationDate="2013-08-16T10:54:59.334" Score="8" Title="How do I deal with parsing dates in hive?" Tags="|hive|mapreduce|hadoop|" />
  <row Id="395" PostTypeId="1" CreationDate="2012-03-29T21:15:33.378" Score="2" Title="How do I deal with sorting output in java?" Tags="|java|" />
  <row Id="396" PostTypeId="2" CreationDate="2012-04-06T02:15:14.423" Score="15" />
  <row Id="397" PostTypeId="1" CreationDate="2012-08-19T02:39:25.613" Score="6" Title="How do I deal with counting words in spark?" Tags="|spark|hive|" />
  <row Id="398" PostTypeId="1" CreationDate="2011-08-01T16:14:05.664" Score="3" Title="How do I deal with small files in hadoop?" Tags="|hadoop|hive|sql|" />
  <row Id="399" PostTypeId="1" CreationDate="2012-09-24T21:50:26.631" Score="5" Title="How do I deal with skewed keys in java?" Tags="|java|sql|" />
  <row Id="400" PostTypeId="1" CreationDate="2012-09-13T13:48:28.821" Score="2" Title="How do I deal with a stuck reducer in java?" Tags="|java|" />
</posts>

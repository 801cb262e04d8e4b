<?xml version="1.0" encoding="utf-8"?>
<users>
  <row Id="601" Reputation="26" CreationDate="2011-07-14T09:39:29.128" DisplayName="user601" LastAccessDate="2017-03-28T06:52:46.688" Views="17" />
  <row Id="602" Reputation="1" CreationDate="2014-12-08T05:46:38.295" DisplayName="user602" LastAccessDate="2017-10-16T13:20:41.994" Views="196" />
  <row Id="603" Reputation="8" CreationDate="2012-10-03T12:30:58.069" DisplayName="user603" LastAccessDate="2017-08-26T19:32:19.918" Views="260" />
  <row Id="604" Reputation="1" CreationDate="2011-12-18T00:51:05.230" DisplayName="user604" LastAccessDate="2017-04-17T00:48:26.623" Views="184" />
  <row Id="605" Reputation="5" CreationDate="2009-05-20T16:47:42.024" DisplayName="user605" LastAccessDate="2017-09-20T12:51:46.583" Views="36" />
  <row Id="606" Reputation="2" CreationDate="2013-03-26T19:33:50.004" DisplayName="user606" LastAccessDate="2017-02-17T07:36:57.859" Views="71" />
  <row Id="607" Reputation="3" CreationDate="2016-01-23T22:51:14.457" DisplayName="user607" LastAccessDate="2017-06-23T13:09:07.282" Views="16" />
  <row Id="608" Reputation="1" CreationDate="2015-02-12T22:21:39.496" DisplayName="user608" LastAccessDate="2017-01-16T09:08:54.551" Views="174" />
  <row Id="609" Reputation="3" CreationDate="2017-03-31T10:27:38.224" DisplayName="user609" LastAccessDate="2017-05-09T13:28:55.544" Views="106" />
  <row Id="610" Reputation="1" CreationDate="2017-04-20T09:42:51.860" DisplayName="user610" LastAccessDate="2017-04-20T09:42:51.860" Views="88" />
  <row Id="611" Reputation="1" CreationDate="2016-04-14T02:28:56.435" DisplayName="user611" LastAccessDate="2017-01-12T00:27:02.831" Views="140" />
  <row Id="612" Reputation="2" CreationDate="2017-02-13T15:26:41.410" DisplayName="user612" LastAccessDate="2017-10-09T09:07:15.092" Views="209" />
</users>

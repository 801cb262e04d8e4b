/** The Hadoop job: input format, mappers, reducers and the tallies they leave behind. */
package partex.job.mapreduce;

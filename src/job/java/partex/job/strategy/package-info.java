/** The partitioners that Hadoop does not bring itself. */
package partex.job.strategy;

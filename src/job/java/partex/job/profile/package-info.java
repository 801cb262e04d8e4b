/** The job that counts keys where the input lies, so that only their table has to travel. */
package partex.job.profile;

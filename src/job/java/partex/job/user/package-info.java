/** Fits the user's own partitioners and mappers into a job. */
package partex.job.user;

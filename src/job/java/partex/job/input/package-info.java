/** From the bytes of a file to records with named fields. The preview and the Hadoop job share all of it. */
package partex.job.input;

/** From a record to the pairs that a mapper emits: expressions, filters, sums and bins. */
package partex.job.key;

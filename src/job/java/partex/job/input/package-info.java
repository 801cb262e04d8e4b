/** From the bytes of a file to records with named fields. The preview and the Hadoop job share all of it. */
@NullMarked
package partex.job.input;

import org.jspecify.annotations.NullMarked;

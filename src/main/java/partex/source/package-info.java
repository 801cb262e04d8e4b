/** From paths to readable files: listing, format detection and a sample of records. */
@NullMarked
package partex.source;

import org.jspecify.annotations.NullMarked;

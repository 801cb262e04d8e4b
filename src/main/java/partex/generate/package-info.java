/** Made-up logs with a chosen skew. */
@NullMarked
package partex.generate;

import org.jspecify.annotations.NullMarked;

/** What a preview consists of: the profile of the input, where its keys go, and what was found. */
@NullMarked
package partex.preview;

import org.jspecify.annotations.NullMarked;

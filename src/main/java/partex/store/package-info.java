/** What is kept on disk: experiment files, the user's own folder, and which code they trust. */
@NullMarked
package partex.store;

import org.jspecify.annotations.NullMarked;

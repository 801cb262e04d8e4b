/** What a finished job's tasks did, from its history file or a history server. */
@NullMarked
package partex.history;

import org.jspecify.annotations.NullMarked;

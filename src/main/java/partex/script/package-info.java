/** Users' own partitioners and mappers: compiled here, and run only in a worker. */
@NullMarked
package partex.script;

import org.jspecify.annotations.NullMarked;

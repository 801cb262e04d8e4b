/** Takes a learner through a lesson. */
@NullMarked
package partex.ui.lesson;

import org.jspecify.annotations.NullMarked;

/** Lessons: a series of experiments, each with a prediction to make and often a goal to reach. */
@NullMarked
package partex.lesson;

import org.jspecify.annotations.NullMarked;

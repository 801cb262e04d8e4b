package partex.job;

import java.lang.annotation.ElementType;
import java.lang.annotation.Target;

/** Marks a method that Hadoop or JavaFX calls before any other, so that the null checker counts it as a constructor. */
@Target(ElementType.METHOD)
public @interface Initializer {}

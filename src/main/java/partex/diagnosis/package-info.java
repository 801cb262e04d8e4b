/** What a preview means: its headline, its findings, and which changes would help. */
@NullMarked
package partex.diagnosis;

import org.jspecify.annotations.NullMarked;

/** Results over time: statistics, streaks and the daily puzzle. */
@NullMarked
package nonet.progress;

import org.jspecify.annotations.NullMarked;

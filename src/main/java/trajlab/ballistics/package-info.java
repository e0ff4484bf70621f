/** Projectile classes, flight and impacts. Metres, kilograms and seconds, right-handed, with Z up. */
@NullMarked
package trajlab.ballistics;

import org.jspecify.annotations.NullMarked;

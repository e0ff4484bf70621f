/** Records a Java game server or client, for the audit. It needs only the JDK. */
@NullMarked
package trajlab.recorder;

import org.jspecify.annotations.NullMarked;

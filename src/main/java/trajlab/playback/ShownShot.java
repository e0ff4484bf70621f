package trajlab.playback;

import java.util.List;
import java.util.Optional;
import trajlab.ballistics.Blast;
import trajlab.geometry.Vec3;

/**
 * A shot as a machine shows it at one time.
 *
 * @param projectile where the projectile is, while it flies
 * @param hits the points at which it struck, once the machine knows them
 */
public record ShownShot(String shot, List<Vec3> line, Optional<Vec3> projectile, List<Vec3> hits, List<Blast> blasts) {}

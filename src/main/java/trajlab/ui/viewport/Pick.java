package trajlab.ui.viewport;

import trajlab.geometry.Vec3;

/**
 * The body and the point that a picking ray hit.
 *
 * @param id the body's, or empty for the ground plane
 * @param node the part's node in its mesh file, or empty
 * @param material the part's material in its mesh file, or empty
 * @param normal on the side that the ray came from
 */
public record Pick(String id, String node, String material, Vec3 point, Vec3 normal) {}

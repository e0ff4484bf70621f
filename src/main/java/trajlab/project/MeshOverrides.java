package trajlab.project;

import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import trajlab.files.Json;
import trajlab.geometry.Transform;
import trajlab.geometry.Vec3;
import trajlab.mesh.MeshNode;

/**
 * What an object sets for the nodes and materials of its mesh file. A face takes each value from its node, or else
 * from its material in the file, or else from the object.
 */
public final class MeshOverrides {
    private MeshOverrides() {}

    /** Returns what the object sets for one node. Write to it with {@link Entry#override}. */
    public static Entry ofNode(Entry object, String node) {
        return new Entry(
                "",
                Json.members(Json.members(object.json(ObjectFields.NODES.key())).get(node)));
    }

    public static Entry withNode(Entry object, String node, Entry overrides) {
        return withMember(object, ObjectFields.NODES, node, overrides);
    }

    /** Returns the collision that the object sets for one material of the file. */
    public static Entry ofMaterial(Entry object, String inFile) {
        Map<String, Object> all = Json.members(object.json(ObjectFields.FILE_MATERIALS.key()));
        return new Entry("", Json.members(Names.lookUp(all, inFile).orElse(null)));
    }

    public static Entry withMaterial(Entry object, String inFile, Entry overrides) {
        return withMember(
                object,
                ObjectFields.FILE_MATERIALS,
                writtenName(object, ObjectFields.FILE_MATERIALS, inFile),
                overrides);
    }

    /** Maps a material of the file to a physical one; an empty name goes back to the object's. */
    public static Entry withPhysical(Entry object, String inFile, String physical) {
        Map<String, Object> mapping = Json.with(
                Json.members(object.json(ObjectFields.MATERIALS.key())),
                writtenName(object, ObjectFields.MATERIALS, inFile),
                physical.isEmpty() ? null : physical);
        return object.withJson(ObjectFields.MATERIALS.key(), mapping.isEmpty() ? null : mapping);
    }

    private static String writtenName(Entry object, Property<?> map, String name) {
        Map<String, Object> members = Json.members(object.json(map.key()));
        return members.containsKey(name)
                ? name
                : members.keySet().stream()
                        .filter(key -> Names.same(key, name))
                        .findFirst()
                        .orElse(name);
    }

    private static Entry withMember(Entry object, Property<?> map, String name, Entry overrides) {
        Map<String, Object> members = Json.with(
                Json.members(object.json(map.key())), name, overrides.values().isEmpty() ? null : overrides.values());
        return object.withJson(map.key(), members.isEmpty() ? null : members);
    }

    /** Whether the node collides where the object sets nothing for it. */
    public static boolean usuallyCollides(Entry object, MeshNode node) {
        return node.role().collides(object.get(ObjectFields.COLLISION).equals("shapes"));
    }

    public static boolean collides(Entry object, MeshNode node) {
        Entry own = ofNode(object, node.name());
        return own.has(ObjectFields.NODE_COLLIDES)
                ? own.get(ObjectFields.NODE_COLLIDES)
                : usuallyCollides(object, node);
    }

    /** Whether shots meet a node's faces that have the given material, or none, in the file. */
    public static boolean collides(Entry object, MeshNode node, String inFile) {
        return collides(object, node)
                && (ofNode(object, node.name()).has(ObjectFields.NODE_COLLIDES)
                        || ofMaterial(object, inFile).get(ObjectFields.MATERIAL_COLLIDES));
    }

    public static boolean isDrawn(Entry object, MeshNode node) {
        Entry own = ofNode(object, node.name());
        return own.has(ObjectFields.NODE_HIDDEN)
                ? !own.get(ObjectFields.NODE_HIDDEN)
                : node.role().isDrawn();
    }

    /** The physical material that a material of the file is mapped to; empty if it is not. */
    public static String mapped(Entry object, String inFile) {
        Optional<Object> mapped = Names.lookUp(Json.members(object.json(ObjectFields.MATERIALS.key())), inFile);
        return mapped.orElse("") instanceof String name ? name : "";
    }

    /** The physical material of a node's faces that have the given material, or none, in the file. */
    public static String material(Entry object, MeshNode node, String inFile) {
        String own = ofNode(object, node.name()).get(ObjectFields.NODE_MATERIAL);
        String mapped = own.isEmpty() ? mapped(object, inFile) : own;
        return mapped.isEmpty() ? object.get(ObjectFields.MATERIAL) : mapped;
    }

    public static String channel(Entry object, MeshNode node, String inFile) {
        String own = ofNode(object, node.name()).get(ObjectFields.NODE_CHANNEL);
        String set = own.isEmpty() ? ofMaterial(object, inFile).get(ObjectFields.MATERIAL_CHANNEL) : own;
        return set.isEmpty() ? object.get(ObjectFields.CHANNEL) : set;
    }

    public static OptionalDouble thickness(Entry object, MeshNode node) {
        OptionalDouble own = ofNode(object, node.name()).get(ObjectFields.NODE_THICKNESS);
        return own.isPresent() ? own : object.get(ObjectFields.THICKNESS);
    }

    public static Vec3 offset(Entry object, String node) {
        return ofNode(object, node).get(ObjectFields.NODE_OFFSET);
    }

    /** The map from the file to the object's frame, for the nodes that are moved by this offset. */
    public static Transform objectFromFile(Entry object, Vec3 offset) {
        Transform still = ObjectFields.objectFromFile(object);
        return new Transform(
                still.xAxis(), still.yAxis(), still.zAxis(), still.origin().plus(offset));
    }
}

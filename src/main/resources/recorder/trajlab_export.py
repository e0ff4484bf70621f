"""Writes the open Unreal level's collision, or a physics asset's hitboxes, into a Trajectory Lab project.

Run it in the editor's Python console (Unreal 5.1 or later):

    import trajlab_export
    trajlab_export.level("D:/Ballistics", "harbour")
    trajlab_export.rig("D:/Ballistics", "soldier")    # with a skeletal mesh actor selected

It follows Epic's public Python API pages and has not been run in the engine.
"""

import json
import math
import os
import re

import unreal


def level(project, name="main"):
    """Writes scenes/NAME.json from every static mesh component that queries can hit."""
    objects, meshes = [], []
    for actor in unreal.get_editor_subsystem(unreal.EditorActorSubsystem).get_all_level_actors():
        for component in actor.get_components_by_class(unreal.StaticMeshComponent):
            mesh = component.get_editor_property("static_mesh")
            body = mesh and mesh.get_editor_property("body_setup")
            if not body or "QUERY" not in component.get_collision_enabled().name:
                continue
            common = {"channel": _channel(component), "group": actor.get_actor_label()}
            material = _simple_material(component, body)
            for transform in _placements(component):
                for shape in _collision(component, mesh, body, transform, material, meshes):
                    objects.append({"name": "%s %d" % (actor.get_actor_label(), len(objects) + 1), **shape, **common})
    # Each mesh is a file of its own, so that it keeps its actor's channel and group.
    for index, (shape, text) in enumerate(zip((o for o in objects if o["shape"] == "mesh"), meshes)):
        shape["file"] = "meshes/%s/%d.obj" % (name, index + 1)
        _write(project, shape["file"], text)
    _write_scene(project, name, objects)


def rig(project, name):
    """Writes the selected actor's physics asset as scenes/NAME.json, and as a recording's rig in rigs/NAME.jsonl."""
    actors = unreal.get_editor_subsystem(unreal.EditorActorSubsystem).get_selected_level_actors()
    components = [c for actor in actors for c in actor.get_components_by_class(unreal.SkeletalMeshComponent)]
    if not components:
        raise ValueError("Select an actor with a skeletal mesh first.")
    component = components[0]
    asset = component.get_editor_property("physics_asset_override") or component.get_editor_property(
        "skeletal_mesh_asset").get_editor_property("physics_asset")
    objects, hitboxes = [], []
    # Python is not given the asset's list of bodies, but each body is an object inside the asset.
    bodies = [body for body in unreal.ObjectIterator(unreal.BodySetup) if body.get_outer() == asset]
    for body in sorted(bodies, key=lambda body: str(body.get_editor_property("bone_name"))):
        bone = str(body.get_editor_property("bone_name"))
        transform = component.get_socket_transform(bone, unreal.RelativeTransformSpace.RTS_COMPONENT)
        for shape in _primitives(body.get_editor_property("agg_geom"), transform):
            objects.append({"name": bone, **shape, "channel": "Pawn", "hitbox": True, "group": name})
            hitboxes.append({"name": bone, **shape, "rotation": _quaternion(shape.get("rotation", [0, 0, 0]))})
    _write_scene(project, name, objects)
    _write(project, "rigs/%s.jsonl" % name, json.dumps({"type": "rig", "id": name, "hitboxes": hitboxes}) + "\n")


def _placements(component):
    if isinstance(component, unreal.InstancedStaticMeshComponent):
        return [component.get_instance_transform(i, True) for i in range(component.get_instance_count())]
    return [component.get_world_transform()]


def _channel(component):
    return "".join(word.capitalize() for word in component.get_collision_object_type().name.split("_")[1:])


def _simple_material(component, body):
    found = component.get_editor_property("body_instance").get_editor_property("phys_material_override")
    found = found or body.get_editor_property("phys_material")
    return found.get_name() if found else _slot_material(component, 0)


def _slot_material(component, slot):
    material = component.get_material(slot)
    physical = material and material.get_physical_material()
    return physical.get_name() if physical else ""


def _collision(component, mesh, body, transform, material, meshes):
    """Returns scene objects, and adds the OBJ text of each mesh among them to `meshes`."""
    geometry = body.get_editor_property("agg_geom")
    hulls = [_hull(element) for element in geometry.get_editor_property("convex_elems")]
    per_poly = body.get_editor_property("collision_trace_flag") == unreal.CollisionTraceFlag.CTF_USE_COMPLEX_AS_SIMPLE
    if not per_poly and None in hulls:
        unreal.log_warning("trajlab: %s's hulls cannot be read; its render mesh stands in" % mesh.get_name())
    if per_poly or None in hulls:
        shapes, parts = [], []
        editor = unreal.get_editor_subsystem(unreal.StaticMeshEditorSubsystem)
        source = (per_poly and mesh.get_editor_property("complex_collision_mesh")) or mesh
        lod = min(source.get_editor_property("lod_for_collision"), source.get_num_lods() - 1)
        for section in range(source.get_num_sections(lod)):
            if editor.is_section_collision_enabled(source, lod, section):
                points, indices = unreal.ProceduralMeshLibrary.get_section_from_static_mesh(source, lod, section)[:2]
                parts.append((points, indices, _slot_material(component, editor.get_lod_material_slot(source, lod, section))))
    else:
        shapes = _primitives(geometry, transform)
        parts = [(points, indices, material) for points, indices in hulls]
    if parts:
        meshes.append(_obj(parts, transform))
        shapes.append({"shape": "mesh", "axes": "trajlab", "materials": {m: m for _, _, m in parts if m}})
    return [{**shape, "material": material} if material else shape for shape in shapes]


def _hull(element):
    """A hull's corners are no editor properties, but they are in its text form."""
    text = element.export_text()
    corners, indices = re.search(r"VertexData=\((.*?\))\)", text), re.search(r"IndexData=\(([\d,]+)\)", text)
    if not corners or not indices:
        return None
    points = re.findall(r"X=([^,]+),Y=([^,]+),Z=([^)]+)", corners.group(1))
    return [unreal.Vector(*map(float, point)) for point in points], [int(i) for i in indices.group(1).split(",")]


def _obj(parts, transform):
    scale = transform.scale3d
    # Unreal's fronts are clockwise in a left-handed frame, so the change of hand leaves the order as it is.
    order = (0, 1, 2) if scale.x * scale.y * scale.z > 0 else (0, 2, 1)
    lines = []
    for number, (points, indices, material) in enumerate(parts):
        lines += ["o Part%d" % (number + 1), "usemtl " + material]
        lines += ["v %s %s %s" % tuple(_point(transform.transform_location(point))) for point in points]
        lines += ["f %d %d %d" % tuple(indices[i + k] - len(points) for k in order) for i in range(0, len(indices), 3)]
    return "\n".join(lines) + "\n"


def _primitives(geometry, transform):
    scale = [abs(transform.scale3d.x), abs(transform.scale3d.y), abs(transform.scale3d.z)]
    shapes = []
    for element in geometry.get_editor_property("box_elems"):
        axes = _axes(element, transform)
        size = [_tidy(element.get_editor_property(key) * math.hypot(*axis)) for key, axis in zip("xyz", axes)]
        shapes.append({"shape": "box", "size": size, **_pose(element, transform, axes)})
    for element in geometry.get_editor_property("sphere_elems"):
        radius = element.get_editor_property("radius") * min(scale) / 100
        shapes.append({"shape": "sphere", "radius": _tidy(radius), **_pose(element, transform)})
    for element in geometry.get_editor_property("sphyl_elems"):
        axes = _axes(element, transform)
        radius = element.get_editor_property("radius") * max(math.hypot(*axes[0]), math.hypot(*axes[1]))
        whole = (element.get_editor_property("length") + 2 * element.get_editor_property("radius")) * math.hypot(*axes[2])
        shapes.append({"shape": "capsule", "radius": _tidy(radius), "length": _tidy(max(whole - 2 * radius, 0.001)),
                       **_pose(element, transform, axes)})
    return shapes


def _axes(element, transform):
    """Where a centimetre along each of an element's axes goes, in metres, right-handed."""
    turn, origin = element.get_editor_property("rotation"), transform.transform_location(unreal.Vector(0, 0, 0))
    tips = [transform.transform_location(v) for v in (turn.get_forward_vector(), turn.get_right_vector(), turn.get_up_vector())]
    return [[(tip.x - origin.x) / 100, (origin.y - tip.y) / 100, (tip.z - origin.z) / 100] for tip in tips]


def _pose(element, transform, axes=None):
    pose = {"position": _point(transform.transform_location(element.get_editor_property("center")))}
    if axes:
        # These shapes are symmetric, so Y is simply what makes X and Z right-handed.
        x, z = ([c / math.hypot(*axis) for c in axis] for axis in (axes[0], axes[2]))
        y = [z[1] * x[2] - z[2] * x[1], z[2] * x[0] - z[0] * x[2], z[0] * x[1] - z[1] * x[0]]
        flat = math.hypot(x[0], x[1])
        roll, yaw = (math.atan2(y[2], z[2]), math.atan2(x[1], x[0])) if flat > 1e-6 else (0, math.atan2(-y[0], y[1]))
        pose["rotation"] = [_tidy(math.degrees(angle)) for angle in (roll, math.atan2(-x[2], flat), yaw)]
    return pose


def _quaternion(degrees):
    (cx, sx), (cy, sy), (cz, sz) = ((math.cos(math.radians(d) / 2), math.sin(math.radians(d) / 2)) for d in degrees)
    return [_tidy(value) for value in (sx * cy * cz - cx * sy * sz, cx * sy * cz + sx * cy * sz,
                                       cx * cy * sz - sx * sy * cz, cx * cy * cz + sx * sy * sz)]


def _point(v):
    return [_tidy(v.x / 100), _tidy(-v.y / 100), _tidy(v.z / 100)]


def _tidy(value):
    return round(value, 6) + 0.0


def _write_scene(project, name, objects):
    """Replaces the scene's objects, and keeps its launchers."""
    path, scene = os.path.join(project, "scenes", name + ".json"), {"format": "trajlab-scene/1"}
    if os.path.exists(path):
        with open(path, encoding="utf-8-sig") as file:
            scene = json.load(file)
    scene["objects"] = objects
    fields = ['  "%s": %s' % (key, "[\n%s\n  ]" % ",\n".join("    " + json.dumps(item) for item in value)
                              if isinstance(value, list) and value else json.dumps(value)) for key, value in scene.items()]
    _write(project, "scenes/%s.json" % name, "{\n%s\n}\n" % ",\n".join(fields))
    if not os.path.exists(os.path.join(project, "project.json")):
        _write(project, "project.json", '{"format": "trajlab-project/1"}\n')
    unreal.log("trajlab: wrote %d objects to %s" % (len(objects), path))


def _write(project, relative, text):
    path = os.path.join(project, relative)
    os.makedirs(os.path.dirname(path), exist_ok=True)
    with open(path + ".tmp", "w", encoding="utf-8", newline="\n") as file:
        file.write(text)
    os.replace(path + ".tmp", path)

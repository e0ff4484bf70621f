"""A stand-in for the few parts of Unreal's Python module that the export script uses, with a tiny level in it."""

import math
from types import SimpleNamespace


class Thing(SimpleNamespace):
    """Has editor properties, and a getter for each field."""

    def get_editor_property(self, name):
        return self.__dict__[name]

    def __getattr__(self, name):
        return lambda *arguments: self.__dict__[name[len("get_"):]]

    __eq__ = object.__eq__


class Vector:
    def __init__(self, x, y, z):
        self.x, self.y, self.z = x, y, z


def yawed(degrees):
    c, s = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    return Thing(forward_vector=Vector(c, s, 0), right_vector=Vector(-s, c, 0), up_vector=Vector(0, 0, 1))


class Transform:
    def __init__(self, location, yaw=0, scale=(1, 1, 1)):
        self.location, self.turn, self.scale3d = location, yawed(yaw), Vector(*scale)

    def transform_location(self, v):
        x, y, f, r = v.x * self.scale3d.x, v.y * self.scale3d.y, self.turn.forward_vector, self.turn.right_vector
        return Vector(self.location[0] + x * f.x + y * r.x, self.location[1] + x * f.y + y * r.y,
                      self.location[2] + v.z * self.scale3d.z)


class InstancedStaticMeshComponent(Thing):
    pass


StaticMeshComponent, SkeletalMeshComponent, BodySetup, EditorActorSubsystem = "static", "skeletal", "body", "actors"
StaticMeshEditorSubsystem = "meshes"
ProceduralMeshLibrary = SimpleNamespace(get_section_from_static_mesh=lambda mesh, lod, section: mesh.sections[section][:2])
CollisionTraceFlag = SimpleNamespace(CTF_USE_COMPLEX_AS_SIMPLE=3)
RelativeTransformSpace = SimpleNamespace(RTS_COMPONENT=2)
log = log_warning = print


def geometry(**elements):
    return Thing(**{"box_elems": [], "sphere_elems": [], "sphyl_elems": [], "convex_elems": [], **elements})


def actor(label, shapes, transform, material, channel="ECC_WORLD_STATIC", enabled="QUERY_AND_PHYSICS"):
    body = Thing(agg_geom=shapes, collision_trace_flag=0, phys_material=Thing(name=material))
    return Thing(actor_label=label, components_by_class=[Thing(
        static_mesh=Thing(body_setup=body), world_transform=transform, collision_enabled=Thing(name=enabled),
        collision_object_type=Thing(name=channel), body_instance=Thing(phys_material_override=None))])


BOX = geometry(box_elems=[Thing(center=Vector(0, 0, 150), rotation=yawed(0), x=10, y=200, z=300)])
HULL = SimpleNamespace(export_text=lambda: "(VertexData=((X=0.0,Y=0.0,Z=0.0),(X=100.0,Y=0.0,Z=0.0),"
                       "(X=0.0,Y=100.0,Z=0.0),(X=0.0,Y=0.0,Z=100.0)),IndexData=(0,1,2,0,3,1,0,2,3,1,3,2))")
LEVEL = [
    actor("Wall", BOX, Transform((1000, 200, 0), yaw=30, scale=(1, 2, 1)), "PM_Pine"),
    actor("Rock", geometry(convex_elems=[HULL]), Transform((500, 0, 0)), "PM_Stone", "ECC_WORLD_DYNAMIC"),
    actor("Poster", BOX, Transform((0, 0, 0)), "PM_Paper", enabled="NO_COLLISION"),
]


def triangle(x):
    return [Vector(x, 0, 0), Vector(x, 100, 0), Vector(x, 0, 100)], [0, 1, 2]


# Its collision is another mesh's. Each section is its points, its indices, its material slot and whether it collides.
FENCE = actor("Fence", geometry(), Transform((0, 0, 0)), "PM_Wire")
FENCE.components_by_class[0].get_material = lambda slot: Thing(physical_material=Thing(name=["PM_Leaf", "PM_Steel"][slot]))
FENCE.components_by_class[0].static_mesh.body_setup.collision_trace_flag = 3
FENCE.components_by_class[0].static_mesh.complex_collision_mesh = Thing(
    lod_for_collision=0, num_lods=1, num_sections=2, sections=[(*triangle(200), 1, True), (*triangle(900), 0, False)])
LEVEL.append(FENCE)
ASSET = Thing()
HEAD = Thing(outer=ASSET, bone_name="head", agg_geom=geometry(
    sphyl_elems=[Thing(center=Vector(2, 0, 0), rotation=yawed(90), radius=10, length=6)]))
SOLDIER = Thing(components_by_class=[Thing(physics_asset_override=ASSET, socket_transform=Transform((0, 0, 165)))])


def get_editor_subsystem(kind):
    if kind == StaticMeshEditorSubsystem:
        return SimpleNamespace(get_lod_material_slot=lambda mesh, lod, section: mesh.sections[section][2],
                               is_section_collision_enabled=lambda mesh, lod, section: mesh.sections[section][3])
    return Thing(all_level_actors=LEVEL, selected_level_actors=[SOLDIER])


def ObjectIterator(kind):
    return [HEAD, Thing(outer=None)]

extends Node
# Add it as a child of each character, door or lift. Its parent's sphere, capsule and box shapes are the hitboxes,
# wherever they are below it. MIT licence.

const Shapes = preload("shapes.gd")
const GROUP = "trajlab_actors"

# The same on every machine. If it is empty, the parent's name is used.
export var id: String = ""
# Only bodies and areas on these collision layers count. Leave out the layer of the movement capsule.
export var hitbox_layers: int = 0xFFFFF

var hitboxes = []


func _enter_tree():
	add_to_group(GROUP)


func actor_id():
	return id if id != "" else str(get_parent().name)


# Looks for the hitboxes again. The recorder does so at each spawn.
func find_hitboxes():
	hitboxes = []
	for part in Shapes.find(get_parent(), hitbox_layers):
		if Shapes.kind(part) in ["Sphere", "Capsule", "Box"]:
			hitboxes.append(part)
		else:
			push_warning("Trajlab: %s of %s is not a sphere, capsule or box, and is left out" % [part.name, actor_id()])


# The hitboxes, as a "rig" record lists them.
func rig():
	var described = []
	var rest = poses()
	for i in range(hitboxes.size()):
		var hitbox = Shapes.describe(hitboxes[i])
		hitbox["name"] = hitboxes[i].name
		hitbox["position"] = Shapes.vector(rest[i].origin)
		hitbox["rotation"] = Shapes.rotation(rest[i].basis)
		described.append(hitbox)
	return described


# The actor's place and rotation. Its scale is already in the hitboxes' sizes and poses.
func placement():
	return get_parent().global_transform.orthonormalized()


# Each hitbox's transform within the actor.
func poses():
	var into_actor = placement().inverse()
	var all = []
	for part in hitboxes:
		all.append(into_actor * Shapes.placement(part) if is_instance_valid(part.body) else into_actor * placement())
	return all


# The name of the hitbox in a result of intersect_ray, or "" if it is not one of this actor's.
func hitbox_of(result):
	for part in hitboxes:
		if part.body == result.collider and part.owner_id == part.body.shape_find_owner(result.shape):
			return part.name
	return ""

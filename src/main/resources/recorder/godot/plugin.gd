tool
extends EditorPlugin
# Adds the level export to Project > Tools. The recorder works without this plugin. MIT licence.

const Api = preload("engine.gd")
const LevelExport = preload("level_export.gd")
const LABEL = "Export collision to Trajectory Lab"


func _enter_tree():
	Api.add_tool(self, LABEL, "export_level")


func _exit_tree():
	remove_tool_menu_item(LABEL)


# Godot 3 passes the menu item's argument, and Godot 4 does not.
func export_level(_argument = null):
	var level = get_editor_interface().get_edited_scene_root()
	if level == null:
		push_error("Trajlab: open a scene first")
		return
	var folder = ProjectSettings.globalize_path("res://trajlab")
	if LevelExport.write(level, folder):
		# Keeps Godot from importing the meshes and tables as assets.
		Api.create_file(folder + "/.gdignore").close()

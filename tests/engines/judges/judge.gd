extends Node
## Draws each room of job.json, asks the physics about points, and prints what it finds as lines of JSON.


## Without the editor's import, a PNG is no resource.
class PngLoader extends ResourceFormatLoader:
	func _get_recognized_extensions() -> PackedStringArray:
		return ["png"]

	func _handles_type(type: StringName) -> bool:
		return type == &"Texture2D"

	func _get_resource_type(path: String) -> String:
		return "Texture2D" if path.ends_with(".png") else ""

	func _load(path: String, _original: String, _threads: bool, _cache: int) -> Variant:
		var image := Image.new()
		image.load_png_from_buffer(FileAccess.get_file_as_bytes(path))
		return ImageTexture.create_from_image(image)


func _ready() -> void:
	ResourceLoader.add_resource_format_loader(PngLoader.new())
	var job: Dictionary = JSON.parse_string(FileAccess.get_file_as_string("res://job.json"))
	var games := []
	for game: Dictionary in job.get("games", []):
		var rooms := []
		for room: Dictionary in game.rooms:
			rooms.append(await judge_room("res://%s/rooms/%s.tscn" % [game.name, room.name], room))
		games.append({"rooms": rooms, "loaded": load_all("res://" + game.name)})
	print(JSON.stringify({"games": games}))
	if job.has("questions"):
		print(JSON.stringify({"answers": await ask(job)}))
	print("done")


func steps(count: int) -> void:
	for step in count:
		await get_tree().physics_frame


func judge_room(file: String, room: Dictionary) -> Dictionary:
	var view := SubViewport.new()
	view.size = Vector2i(room.size[0], room.size[1])
	view.transparent_bg = true
	view.render_target_update_mode = SubViewport.UPDATE_ONCE
	view.add_child(load(file).instantiate())
	for layer: TileMapLayer in view.find_children("*", "TileMapLayer", true, false):
		hold_still(layer.tile_set)
	add_child(view)
	await RenderingServer.frame_post_draw
	var picture := view.get_texture().get_image().save_png_to_buffer()
	print(JSON.stringify({"out": room.out, "picture": Marshalls.raw_to_base64(picture)}))
	await steps(2)
	var query := PhysicsPointQueryParameters2D.new()
	var solid := ""
	for probe: Array in room.probes:
		query.position = Vector2(probe[0], probe[1])
		solid += "#" if view.find_world_2d().direct_space_state.intersect_point(query, 1) else "."
	view.free()
	return {"solid": solid}


## So that animated tiles show their first frames.
func hold_still(tiles: TileSet) -> void:
	for index in tiles.get_source_count():
		var source := tiles.get_source(tiles.get_source_id(index)) as TileSetAtlasSource
		for tile in source.get_tiles_count():
			if source.get_tile_animation_frames_count(source.get_tile_id(tile)) > 1:
				source.set_tile_animation_speed(source.get_tile_id(tile), 0.00001)


## Returns how many scenes and resources there are, apart from the rooms'.
func load_all(folder: String) -> int:
	var count := 0
	for kind: String in ["sites", "worlds", "sprites", "registries", "tilesets"]:
		for file in DirAccess.get_files_at(folder + "/" + kind) if DirAccess.dir_exists_absolute(folder + "/" + kind) else []:
			if file.get_extension() in ["tscn", "tres"] and load("%s/%s/%s" % [folder, kind, file]):
				count += 1
	return count


## Opens the project's main scene, holds the right arrow key, and then works out each question as an expression.
func ask(job: Dictionary) -> Array:
	add_child(load(job.mainScene).instantiate())
	await steps(12)
	Input.action_press("ui_right")
	await steps(90)
	var answers := []
	for question: String in job.questions:
		var expression := Expression.new()
		expression.parse(question, ["Navigation", "Resources", "map"])
		var map := get_viewport().find_world_2d().navigation_map
		answers.append(str(expression.execute([NavigationServer2D, ResourceLoader, map], get_child(-1))))
	return answers

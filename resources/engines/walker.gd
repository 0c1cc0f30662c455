extends CharacterBody2D
## Walks through the level with the arrow keys. This file is yours: exporting again leaves it alone.

@export var tile := Vector2(16, 16)
## With gravity, and a jump on Space.
@export var falls := false


func _ready() -> void:
	motion_mode = MOTION_MODE_GROUNDED if falls else MOTION_MODE_FLOATING
	floor_max_angle = deg_to_rad(50)
	var start := get_tree().get_first_node_in_group("start") as Node2D
	if start:
		var box: Rect2 = start.get_meta("object_box")
		global_position = start.to_global(box.get_center())


func _physics_process(delta: float) -> void:
	var way := Input.get_vector("ui_left", "ui_right", "ui_up", "ui_down") * tile * 7
	if not falls:
		velocity = way
	elif is_on_floor() and Input.is_action_just_pressed("ui_accept"):
		velocity = Vector2(way.x, -17 * tile.y)
	else:
		velocity = Vector2(way.x, velocity.y + 40 * tile.y * delta)
	move_and_slide()


func _draw() -> void:
	draw_rect(Rect2(tile * -0.375, tile * 0.75), Color.ORANGE)

"""Where our parts of arcade are."""

_BY_MODULE = {
    "controllers": "ControllerManager get_controllers get_game_controllers get_joysticks",
    "earlier": "AnimatedTimeSprite process_layer quick_run read_tmx",
    "painting.images": """
        draw_lrwh_rectangle_textured draw_scaled_texture_rectangle draw_sprite draw_sprite_rect
        draw_texture_rect draw_texture_rectangle draw_xywh_rectangle_textured get_image get_pixel
        """,
    "painting.lettering": """
        DEFAULT_FONT_NAMES FontNameOrNames Text create_text_image create_text_sprite draw_text
        load_font
        """,
    "painting.rectangles": """
        draw_lbwh_rectangle_filled draw_lbwh_rectangle_outline draw_lrbt_rectangle_filled
        draw_lrbt_rectangle_outline draw_lrtb_rectangle_filled draw_lrtb_rectangle_outline
        draw_point draw_points draw_rect_filled draw_rect_outline draw_rectangle_filled
        draw_rectangle_outline draw_xywh_rectangle_filled draw_xywh_rectangle_outline
        """,
    "painting.shapes": """
        draw_arc_filled draw_arc_outline draw_circle_filled draw_circle_outline draw_ellipse_filled
        draw_ellipse_outline draw_line draw_line_strip draw_lines draw_parabola_filled
        draw_parabola_outline draw_polygon_filled draw_polygon_outline draw_triangle_filled
        draw_triangle_outline
        """,
    "painting.shape_lists": "Shape ShapeElementList create_line_generic_with_colors",
    "sound": "Sound load_sound play_sound stop_sound",
    "sprites.basic": "BasicSprite SpriteType SpriteType_co",
    "sprites.collision": """
        check_for_collision check_for_collision_with_list check_for_collision_with_lists
        get_closest_sprite get_distance_between_sprites get_sprites_at_exact_point
        get_sprites_at_point get_sprites_in_rect
        """,
    "sprites.plain": "SpriteCircle SpriteSolidColor",
    "sprites.sprite": "Sprite",
    "sprites.sprite_list": "SpriteList SpriteSequence",
    "textures.animated_gif": "load_animated_gif",
    "textures.generated": """
        get_default_texture make_circle_texture make_soft_circle_texture make_soft_square_texture
        """,
    "textures.loading": """
        SpriteSheet TextureCacheManager cleanup_texture_cache default_texture_cache load_image
        load_spritesheet load_texture load_texture_pair load_textures trim_image
        """,
    "textures.outlines": "calculate_hit_box_points_detailed calculate_hit_box_points_simple",
    "textures.texture": "Texture",
    "windows.commands": """
        close_window create_orthogonal_projection exit finish_render get_display_size
        get_projection get_scaling_factor get_screens get_viewport open_window pause run schedule
        schedule_once set_background_color set_viewport start_render unschedule
        """,
    "windows.loop": "get_window set_window",
    "windows.view": "View",
    "windows.window": "NoOpenGLException Window",
}
OURS = {name: module for module, names in _BY_MODULE.items() for name in names.split()}
SUBMODULES = ("color", "csscolor", "key", "resources")
WITH_OPENGL = ("ArcadeContext", "AtlasRegion", "DefaultTextureAtlas", "TextureAtlas")

#pragma once

#include "editor/api/registrar.h"
#include "editor/features/pixels/pixel_session.h"

/// What registerPixels() is made of.
namespace rw::editor {

/// The tools that draw on a room's tiles where they stand.
void addRoomPixelTools(Registrar& add, EditorContext& editor, PixelSession& session);
/// New images, tilesets and sprites, and a room from a picture.
void addNewArtActions(Registrar& add, EditorContext& editor);
void addPaletteActions(Registrar& add, EditorContext& editor, PixelSession& session);

/// For an image that cannot be drawn on. `then` is given the copy.
void offerPngCopy(EditorContext& editor, const std::string& file,
                  const std::function<void(const std::string&)>& then = {});
void openInAnotherEditor(EditorContext& editor, const std::string& file);

} // namespace rw::editor

#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerPixels(Registrar& add, EditorContext& editor);

} // namespace rw::editor

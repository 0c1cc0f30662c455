#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerLayers(Registrar& add, EditorContext& editor);

} // namespace rw::editor

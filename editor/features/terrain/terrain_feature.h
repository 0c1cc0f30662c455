#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerTerrain(Registrar& add, EditorContext& editor);

} // namespace rw::editor

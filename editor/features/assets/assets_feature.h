#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerAssets(Registrar& add, EditorContext& editor);

} // namespace rw::editor

#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerPainting(Registrar& add, EditorContext& editor);

} // namespace rw::editor

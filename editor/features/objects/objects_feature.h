#pragma once

namespace rw::editor {

class EditorContext;
class Registrar;

void registerObjects(Registrar& add, EditorContext& editor);

} // namespace rw::editor

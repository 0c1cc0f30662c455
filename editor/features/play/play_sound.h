#pragma once

#include "editor/document/messages.h"
#include "editor/document/preferences.h"
#include "runtime-preview/presentation/sounds.h"

namespace rw::editor {

inline constexpr Switch soundSwitch{"play/sound", true};

/// What is heard of a game while it runs.
class PlaySound {
public:
    PlaySound(Messages& messages, const Preferences& preferences) : m_messages(messages), m_preferences(preferences) {}

    /// After a step that is seen live: its effects, and the music from where the state has it.
    void follow(const runtime::Engine& engine);
    /// Until the next such step.
    void hush();

private:
    void report(const Result<>& played);

    Messages& m_messages;
    const Preferences& m_preferences;
    std::optional<std::pair<runtime::Sound, int>> m_music; ///< With the frame at which it began.
};

} // namespace rw::editor

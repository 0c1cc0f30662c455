#include "editor/features/play/hud.h"

#include "core/render/qt_types.h"
#include "editor/api/editor_context.h"
#include "editor/ui/tr.h"
#include "runtime-preview/engine/engine.h"
#include "runtime-preview/presentation/hud.h"

namespace rw::editor {

void Hud::cover(double height)
{
    m_editor.viewport.coveredTop = height;
    emit m_editor.viewport.lookChanged();
}

Hud::Hud(EditorContext& editor, PlaySession& play) : m_editor(editor), m_play(&play)
{
    connect(&play, &PlaySession::advanced, this, [this, &play] { read(*play.engine()); });
}

void Hud::read(runtime::Engine& engine)
{
    using enum runtime::State::Outcome;
    const runtime::Hud hud = runtime::hudOf(engine.game());
    m_health = hud.health.value_or(-1);
    m_experience = hud.experience.value_or(-1);
    m_status = toQt(hud.status);
    m_items = toQt(hud.items);
    m_quest = toQt(hud.quests);
    m_dialogue = toQt(hud.line);
    m_speaker = toQt(hud.speech.speaker);
    QStringList choices;
    for (const runtime::Choice& choice : hud.speech.choices)
        choices.append((choices.size() == hud.speech.chosen ? "● " : "○ ") + toQt(choice.text));
    m_choices = choices.join('\n');
    std::vector<Row> own;
    own.reserve(hud.own.size());
    for (const runtime::HudItem& item : hud.own)
        own.push_back({.look = {.label = toQt(item.text),
                                .swatch = toQt(item.color),
                                .control = item.share ? "slider" : "",
                                .share = item.share.value_or(0)}});
    m_own.setRows(std::move(own));

    const Camera& camera = m_editor.viewport.camera;
    const Vec size = m_play->screen().size() * camera.zoom();
    m_screen = toQt(Box::at(glm::round((camera.viewport() - size) / 2.0), glm::round(size)));
    const runtime::State::Outcome outcome = engine.state().outcome;
    m_ending = outcome == Won ? Tr::tr("You win") : outcome == Lost ? Tr::tr("You lose") : "";
    m_advice = m_play->isAlone() ? (outcome == Won ? Tr::tr("Esc closes the game")
                                                   : Tr::tr("%1 tries again").with(m_play->keys.keyOf("use")))
               : outcome == Won  ? Tr::tr("%1 returns to the editor, where the run can be saved as a playtest")
                                      .with(m_editor.actions.named("play.stop")->keyOrTitle())
                                : Tr::tr("%1 tries again, or rewind on the timeline").with(m_play->keys.keyOf("use"));
    emit changed();
}

} // namespace rw::editor

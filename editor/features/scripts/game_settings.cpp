#include "core/devices/gamepad.h"
#include "core/edit/script_edits.h"
#include "core/render/qt_types.h"
#include "editor/api/property_fields.h"
#include "editor/features/scripts/script_parts.h"
#include "editor/ui/tr.h"
#include "editor/ui/words.h"

#include <QKeySequence>

namespace rw::editor {

namespace {

Changer<PlaySettings> playChanger()
{
    return [](const Project& project, const auto& change) {
        return settingsChanger()(project, [&](Settings& settings) { change(settings.play); });
    };
}

void addOwnAction(Form& form, const GameAction& action, std::size_t index)
{
    const QString step = Tr::tr("Change the action %1").with(action.name);
    form.text(Tr::tr("%1: key").with(action.name), action.key, step,
              [index](const Project& project, const std::string& typed) -> Result<Project> {
                  const QKeySequence keys(toQt(typed));
                  if (!typed.empty()
                      && (keys.count() != 1 || keys[0].key() == Qt::Key_unknown
                          || keys[0].keyboardModifiers() != Qt::NoModifier))
                      return failure(Tr::tr("'%1' is not one key, such as V or Tab").with(typed));
                  return playChanger()(
                      project, [&](PlaySettings& play) { play.actions[index].key = keys.toString().toStdString(); });
              });
    form.addIcon("close",
                 form.applying(Tr::tr("Remove the action %1").with(action.name), [index](const Project& project) {
                     return playChanger()(project, [index](PlaySettings& play) {
                         play.actions.erase(play.actions.begin() + static_cast<std::ptrdiff_t>(index));
                     });
                 }));
    form.name(
        Tr::tr("%1: button").with(action.name), action.button, {gamepadButtons.begin(), gamepadButtons.end()}, step,
        setting(playChanger(), [index](PlaySettings& play) -> std::string& { return play.actions[index].button; }));
}

} // namespace

void addGameSettings(Form& form, EditorContext& editor)
{
    static constexpr int largestScreen = 16'384;
    const PlaySettings& play = editor.document.project().settings->play;
    form.heading(Tr::tr("Game"));
    form.wholePair(
        Tr::tr("Screen"), play.screen, Tr::tr("Change the screen's size"),
        [](const Project& project, Point size) -> Result<Project> {
            if (size != Point() && (std::min(size.x, size.y) < 16 || std::max(size.x, size.y) > largestScreen))
                return failure(Tr::tr("a screen is from 16 to %1 pixels each way, or 0, 0 to fill the canvas")
                                   .with(largestScreen));
            return setting(playChanger(), &PlaySettings::screen)(project, size);
        });
    form.choice(Tr::tr("Camera"), {Tr::tr("Inside the rooms"), Tr::tr("Inside each room"), Tr::tr("Free")}, play.camera,
                Tr::tr("Change the camera"), setting(playChanger(), &PlaySettings::camera));
    for (const std::string_view part : hudParts) {
        form.flag(Tr::tr("HUD: %1").with(part), std::ranges::count(play.hiddenHud, part) == 0, Tr::tr("Change the HUD"),
                  [part](const Project& project, bool shown) {
                      return playChanger()(project, [&](PlaySettings& changed) {
                          std::erase(changed.hiddenHud, part);
                          if (!shown)
                              changed.hiddenHud.emplace_back(part);
                      });
                  });
    }
    for (std::size_t index = 0; index < play.actions.size(); ++index)
        addOwnAction(form, play.actions[index], index);
    form.button(Tr::tr("Input"), Tr::tr("Add an Action…"), [&editor] {
        editor.messages.prompt(
            Tr::tr("Add an action for scripts, named:"), "", [&document = editor.document](const std::string& name) {
                document.apply(Tr::tr("Add the action %1").with(name),
                               checkNewAction(document.committed().settings->play, name).and_then([&] {
                                   return playChanger()(document.committed(), [&name](PlaySettings& changed) {
                                       changed.actions.push_back({name});
                                   });
                               }));
            });
    });
}

} // namespace rw::editor

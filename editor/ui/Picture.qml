import QtQuick
import Roomwright.Ui

PictureItem {
    colors: Theme.colors
}

"""Sends an X window the message of a window manager's close button, which xdotool cannot."""

import ctypes
import sys
from ctypes import c_int, c_long, c_ulong, c_void_p

CLIENT_MESSAGE = 33


class Message(ctypes.Structure):
    _fields_ = [
        ("type", c_int),
        ("serial", c_ulong),
        ("was_sent", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("message_type", c_ulong),
        ("format", c_int),
        ("data", c_long * 24),
    ]


x11 = ctypes.CDLL("libX11.so.6")
x11.XOpenDisplay.restype = c_void_p
display = c_void_p(x11.XOpenDisplay(None))
window = int(sys.argv[1])
message = Message(type=CLIENT_MESSAGE, window=window, format=32)
message.message_type = x11.XInternAtom(display, b"WM_PROTOCOLS", 0)
message.data[0] = x11.XInternAtom(display, b"WM_DELETE_WINDOW", 0)
x11.XSendEvent(display, c_ulong(window), 0, c_long(0), ctypes.byref(message))
x11.XCloseDisplay(display)

@echo off
rem Double-click this on Windows. It finds Python, and launcher.py does the rest.
setlocal
title puzzlesite
if not exist "%~dp0launcher.py" goto not_unpacked

rem Windows has a python.exe that only advertises the Store, so each name is asked for its version.
set "CHECK=import sys; sys.exit(sys.version_info < (3, 11))"
set "PYTHON=py -3"
%PYTHON% -c "%CHECK%" >nul 2>nul
if %errorlevel% equ 0 goto start
set "PYTHON=python"
%PYTHON% -c "%CHECK%" >nul 2>nul
if %errorlevel% equ 0 goto start
echo puzzlesite needs Python 3.11 or newer, and this computer has none.
echo Get it from https://www.python.org/downloads/, install it, and double-click this file again.
goto failed

:start
%PYTHON% "%~dp0launcher.py" %*
if %errorlevel% neq 0 goto failed
exit /b 0

:not_unpacked
echo Unpack the download first: right-click the ZIP file and choose Extract All.
echo Then double-click this file in the new folder.

:failed
pause
exit /b 1

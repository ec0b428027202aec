@echo off
rem Double-click this on Windows. It finds Python, and launcher.py does the rest.
rem A line with Chinese ends in ASCII, or cmd might read the line's end as half of a character.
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
chcp 65001 >nul
echo 需要 Python 3.11 或更新的版本。请下载并安装，然后再双击这个文件。下载地址：https://www.python.org/downloads/
goto failed

:start
rem If the Store's Python made the data folder, Windows would hide it from other Pythons and delete it with that one.
if not exist "%LOCALAPPDATA%\puzzlesite" mkdir "%LOCALAPPDATA%\puzzlesite"
%PYTHON% "%~dp0launcher.py" %*
if %errorlevel% neq 0 goto failed
exit /b 0

:not_unpacked
echo Unpack the download first: right-click the ZIP file and choose Extract All.
echo Then double-click this file in the new folder.
chcp 65001 >nul
echo 请先解压：右键点击 ZIP 文件，选择“全部解压缩”，然后在新文件夹里双击 start-windows.cmd

:failed
pause
exit /b 1

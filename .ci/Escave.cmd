@echo off
if not exist "%~dp0escave.exe" goto packed
"%~dp0escave.exe" start-page
rem A crash gives a negative code, which "if errorlevel 1" would miss.
if not "%errorlevel%"=="0" pause
exit /b

rem Opened inside the archive, this file is unpacked alone.
:packed
chcp 65001 >nul
echo Сначала распакуйте весь архив: правая кнопка мыши, «Извлечь все». Потом откройте этот файл ещё раз.
echo First unpack the whole archive: right-click it, "Extract All". Then open this file again.
pause
exit /b 1

// Sends a recording to 'trajlab listen' or the workbench. C# 6. MIT licence.
//
//     options.Sink = new Trajlab.Sender("127.0.0.1", 7878);
//
// It runs on the recorder's thread, never waits for the network, connects again, and counts what it drops.
using System;
using System.Collections.Generic;
using System.Diagnostics;
using System.IO;
using System.Net;
using System.Net.Sockets;
using System.Text;
using System.Text.RegularExpressions;
using System.Threading;

namespace Trajlab
{
    public sealed class Sender : TextWriter
    {
        // Frames mean nothing without these, so they are never dropped, and each connection begins with them.
        static readonly Regex Setup = new Regex("^\\{\"type\":\"(session|rig|class|spawn|despawn|death)\"");

        readonly IPEndPoint address;
        readonly StringBuilder setup = new StringBuilder(), line = new StringBuilder();
        readonly Queue<string> waiting = new Queue<string>();
        readonly Stopwatch clock = Stopwatch.StartNew();
        Socket link;
        byte[] output = new byte[0];
        int sent, waitingSize;
        long dropped, lastActive = -1000;
        bool sendsRecords;

        /// <summary>The address is in numbers.</summary>
        public Sender(string ip, int port, string token = null)
        {
            address = new IPEndPoint(IPAddress.Parse(ip), port);
            setup.Append("{\"type\":\"hello\"").Append(new Fields().Text("stream", Guid.NewGuid().ToString()).Text("token", token).Json).Append("}\n");
        }

        public override Encoding Encoding { get { return Encoding.UTF8; } }

        public override void Write(char letter)
        {
            line.Append(letter);
            if (letter != '\n') return;
            string text = line.ToString();
            line.Length = 0;
            if (waitingSize < 8 << 20 || Setup.IsMatch(text))
            {
                waiting.Enqueue(text);
                waitingSize += text.Length;
            }
            else dropped++;
        }

        public override void Flush()
        {
            long now = clock.ElapsedMilliseconds;
            try
            {
                if (link == null && now - lastActive >= 1000) Connect(now);
                if (link == null) return;
                // The listener sends nothing, so something to read is the connection's end.
                if (link.Poll(0, SelectMode.SelectRead) || link.Poll(0, SelectMode.SelectError)) Disconnect();
                while (link != null && link.Poll(0, SelectMode.SelectWrite) && (sent < output.Length || Refill(now)))
                {
                    sent += link.Send(output, sent, output.Length - sent, SocketFlags.None);
                    lastActive = now;
                }
            }
            catch (SocketException failure)
            {
                if (failure.SocketErrorCode != SocketError.WouldBlock && failure.SocketErrorCode != SocketError.InProgress) Disconnect();
            }
        }

        void Connect(long now)
        {
            lastActive = now;
            output = Encoding.GetBytes(setup.ToString());
            sent = 0;
            link = new Socket(address.AddressFamily, SocketType.Stream, ProtocolType.Tcp) { Blocking = false };
            link.Connect(address);
        }

        bool Refill(long now)
        {
            // A blank line keeps a quiet connection open.
            StringBuilder batch = new StringBuilder(now - lastActive > 5000 ? "\n" : "");
            while (waiting.Count > 0 && batch.Length < 65536)
            {
                string next = waiting.Dequeue();
                waitingSize -= next.Length;
                if (Setup.IsMatch(next)) setup.Append(next);
                batch.Append(next);
            }
            if (dropped > 0) Fields.Digits(batch.Append("{\"type\":\"dropped\",\"lines\":"), dropped, 0).Append("}\n");
            dropped = 0;
            output = Encoding.GetBytes(batch.ToString());
            sent = 0;
            sendsRecords = true;
            return output.Length > 0;
        }

        void Disconnect()
        {
            for (; sendsRecords && sent < output.Length; sent++) dropped += output[sent] == '\n' ? 1 : 0;
            sendsRecords = false;
            link?.Close();
            link = null;
        }

        // Tries for two seconds at most to send what is left.
        protected override void Dispose(bool disposing)
        {
            for (long end = clock.ElapsedMilliseconds + 2000; (waiting.Count > 0 || sent < output.Length) && clock.ElapsedMilliseconds < end; Thread.Sleep(5)) Flush();
            Disconnect();
        }
    }
}
